import { hashSeed } from '../basics/math/random';
import type { Beat, Piece } from './schema';

/** Leaves room for a number within the longest id. */
const LONGEST_STEM = 90;

interface Identified {
  id: string;
}

/** Everything in a piece that has an id, with what a missing id is made from. */
function identified(piece: Piece): [item: Identified, stem: string][] {
  return [
    ...piece.shots.map((shot): [Identified, string] => [shot, 'shot']),
    ...piece.shots.flatMap((shot) => shot.beats.map((beat): [Identified, string] => [beat, beatStem(beat)])),
    ...piece.tracks.map((track): [Identified, string] => [track, 'track']),
    ...piece.cues.map((cue): [Identified, string] => [cue, `${cue.voice}-${Math.round(cue.start * 1000)}`]),
    ...piece.markers.map((marker): [Identified, string] => [marker, `marker-${Math.round(marker.time * 1000)}`]),
  ];
}

/** Named by gesture and place, not by index or time, so that adding, reordering or retiming reshuffles nothing. */
function beatStem({ gesture, params }: Beat): string {
  return `${gesture}-${(hashSeed(gesture, String(params.x), String(params.y)) >>> 12).toString(36)}`;
}

/** `counts` remembers how far each stem has been numbered, so that thousands of like beats do not each start again. */
function firstFree(stem: string, taken: ReadonlySet<string>, counts = new Map<string, number>()): string {
  let [id, count] = [stem, counts.get(stem) ?? 1];
  while (taken.has(id)) id = `${stem.slice(0, LONGEST_STEM)}-${++count}`;
  counts.set(stem, count);
  return id;
}

/** Gives ids that nothing in the piece has, and none twice. */
export function idMaker(piece: Piece): (stem: string) => string {
  const [taken, counts] = [new Set(identified(piece).map(([item]) => item.id)), new Map<string, number>()];
  return (stem) => {
    const id = firstFree(stem, taken, counts);
    taken.add(id);
    return id;
  };
}

export function freshId(piece: Piece, stem: string): string {
  return idMaker(piece)(stem);
}

/** Fills in missing ids and renames repeated ones, in place. Returns the ids that were repeated. */
export function assignIds(piece: Piece): string[] {
  const items = identified(piece);
  const taken = new Set(items.map(([item]) => item.id));
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const repeated: string[] = [];
  for (const [item, stem] of items) {
    if (seen.has(item.id)) repeated.push(item.id);
    if (!item.id || seen.has(item.id)) item.id = firstFree(item.id || stem, taken, counts);
    taken.add(item.id);
    seen.add(item.id);
  }
  return repeated;
}

interface Seeded {
  readonly id: string;
  readonly seed?: number;
  readonly seedId?: string;
}

/** What picks an item's variation: its seed, or else the id of the item that it was copied from, or else its own. */
export function variationOf({ id, seed, seedId }: Seeded): number | string {
  return seed ?? seedId ?? id;
}

/** What a copy must store to vary as its original does, under whatever id. */
export function keptVariation({ id, seed, seedId }: Seeded): Omit<Seeded, 'id'> {
  return seed === undefined ? { seedId: seedId ?? id } : { seed };
}

/** The seed of a beat's or a cue's own random stream. */
export function streamSeed(piece: Pick<Piece, 'seed'>, item: Seeded): number {
  return hashedSeedOf(item) ?? hashSeed(piece.seed, variationOf(item));
}

/** An id may be a name, so the beats and shots of an excerpt carry the seeds that their ids gave instead. */
export function hashedSeedOf(item: object): number | undefined {
  return (item as { hashedSeed?: number }).hashedSeed;
}
