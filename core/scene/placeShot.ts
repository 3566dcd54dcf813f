import type { Affine, Point, Rect } from '../basics/math/affine';
import { hashSeed } from '../basics/math/random';
import { Family, isGroup, repeatsOf } from '../piece/family';
import type { Load } from '../piece/papers';
import type { Beat, Piece, Shot } from '../piece/schema';
import { BeatPlan } from './BeatPlan';
import type { Framing } from './view';

/** Where a beat stands among the others on its sheet. One that a group repeats has a place for each copy. */
export interface PlacedBeat {
  readonly plan: BeatPlan;
  readonly shot: Shot;
  /** Seconds from the start of the shot in view; negative for a mark kept from an earlier one. */
  readonly start: number;
  /** It or a group round it is muted, or it starts after its own shot has ended. */
  readonly isLeftOut: boolean;
  /** The age at which its own exit, or a group's, has taken it away. */
  readonly goneAt: number;
  readonly parent?: PlacedBeat;
  /** Which of its parent's copies it is in. */
  readonly copy: number;
  /** Whether it is the beat as it was painted, and in no later copy of any group. */
  readonly isOriginal: boolean;
  /** Its own, where its plan's is shared by the copies that have one shape. */
  readonly seed: number;
  readonly children: PlacedBeat[];
  /** The nearest of itself and its groups that serves as a matte. If there is one, it is drawn only as that. */
  matteRoot?: PlacedBeat;
  /** The marks that make its matte. A muted matte counts as none. */
  matte?: readonly PlacedBeat[];
  /** Its pool and its place in that, if it mixes. Only a shot's plan works them out. */
  wet?: Poured & { readonly pool: Pool; readonly index: number };
}

/** A mark as its pool knows it. */
export interface Poured {
  readonly placed: PlacedBeat;
  /** From mark space to the pool's, which is the sheet unless a group carries them all. */
  readonly toPool: Affine;
  readonly isCarried: boolean;
  /** All that it may wet, and all that its drips may reach. */
  readonly wetted: Rect;
  readonly reached: Rect;
  /** Its start, on a clock that neither a cut nor another mark of the pool can shift. */
  readonly begins: number;
  /** Its shot's. */
  readonly wetSeconds: number;
  /** One for each of its pigments. */
  readonly loads: readonly Load[];
  /** Points downhill, and is 1 long on the steepest sheet. */
  readonly tilt: Point;
  /** The age from which the sheet leaves it alone. */
  readonly mixedAt: number;
  /** That age, or a sooner one after which no frame shows it. */
  readonly seenUntil: number;
}

/** Marks that are joined by wet paper, and so are simulated together. */
export interface Pool {
  /** In the order in which they are laid. */
  readonly marks: readonly Poured[];
  /** Nothing in it mixes before this, in seconds from the start of the shot in view. */
  readonly from: number;
  /** The pool whose bake it shares: the same in the film's own frame, and in the last shot that keeps its marks. */
  readonly model?: Pool;
}

/** Itself and its groups, the nearest first. */
export function lineOf(placed: PlacedBeat): PlacedBeat[] {
  return placed.parent ? [placed, ...lineOf(placed.parent)] : [placed];
}

/** Where a group repeats both a beat and its matte, each copy has its own. */
function areInOneCopy(placed: PlacedBeat, other: PlacedBeat): boolean {
  const others = lineOf(other);
  return lineOf(placed).every(({ parent, copy }) =>
    others.every((each) => each.parent !== parent || each.copy === copy),
  );
}

function joinMattes(all: readonly PlacedBeat[], family: Family): void {
  const marksOf = new Map<Beat, PlacedBeat[]>();
  for (const placed of all) {
    const root = placed.matteRoot?.plan.beat;
    if (!root || placed.isLeftOut || isGroup(placed.plan.beat)) continue;
    if (!marksOf.has(root)) marksOf.set(root, []);
    marksOf.get(root)!.push(placed);
  }
  for (const placed of all) {
    const matte = family.matteOf(placed.plan.beat);
    if (matte && !family.inherits(matte, 'muted'))
      placed.matte = (marksOf.get(matte) ?? []).filter((mark) => areInOneCopy(placed, mark));
  }
}

/** Every beat of a shot that starts at `shotStart`, groups and muted ones too, bottom first. */
export function placeShot(piece: Piece, shot: Shot, framing: Framing, shotStart = 0): PlacedBeat[] {
  const family = Family.of(shot);
  const all: PlacedBeat[] = [];
  const groups = new Map<PlacedBeat | undefined, Map<string, PlacedBeat>>();
  const repeatsIn = ({ plan }: PlacedBeat): ReturnType<typeof repeatsOf> => repeatsOf(plan.beat, framing.layout);

  function place(beat: Beat, parent: PlacedBeat | undefined, copy: number): PlacedBeat {
    const copies = (parent ? [{ parent, copy }, ...lineOf(parent)] : []).flatMap((each) =>
      each.parent && each.copy ? [{ ...repeatsIn(each.parent), copy: each.copy, seed: each.parent.plan.seed }] : [],
    );
    const delay = copies.reduce((sum, each) => sum + each.copy * each.delay, 0);
    const shape = copies.reduce((sum, each) => sum + each.copy, 0) % Math.max(1, ...copies.map(({ shapes }) => shapes));
    const original = BeatPlan.of(piece, shot, beat, framing);
    const [plan, start] = [original.shape(shape), shotStart + beat.start + delay];
    const placed: PlacedBeat = {
      ...{ plan, shot, start, parent, copy, isOriginal: !copies.length, children: [] },
      isLeftOut: Boolean(beat.muted || parent?.isLeftOut) || beat.start + delay >= shot.duration,
      goneAt: Math.min(plan.goneAt, parent ? parent.start + parent.goneAt - start : Infinity),
      // Only the groups that repeat it count, so that grouping within a repeat changes nothing.
      seed: copies.reduce((seed, each) => hashSeed(seed, each.seed, each.copy), original.seed),
    };
    placed.matteRoot = family.isMatte(beat) ? placed : parent?.matteRoot;
    parent?.children.push(placed);
    all.push(placed);
    return placed;
  }

  function placeGroup(beat: Beat, parent: PlacedBeat | undefined, copy: number): PlacedBeat {
    const [placed, key] = [groups.get(parent) ?? new Map<string, PlacedBeat>(), `${copy} ${beat.id}`];
    if (!placed.has(key)) groups.set(parent, placed.set(key, place(beat, parent, copy)));
    return placed.get(key)!;
  }

  /** Each line is a beat after its groups. Neighbours in one group repeat together, so that each copy stacks whole. */
  function placeLines(lines: readonly Beat[][], depth: number, parent?: PlacedBeat, copy = 0): void {
    for (let from = 0, to = 1; from < lines.length; from = to++) {
      const beat = lines[from][depth];
      if (!isGroup(beat)) {
        place(beat, parent, copy);
        continue;
      }
      while (lines[to]?.[depth] === beat) to++;
      const held = lines.slice(from, to).filter((line) => line.length > depth + 1);
      const group = placeGroup(beat, parent, copy);
      for (let each = 0; each < repeatsIn(group).copies; each++) placeLines(held, depth + 1, group, each);
    }
  }

  placeLines(
    shot.beats.map((beat) => [...family.ancestorsOf(beat).reverse(), beat]),
    0,
  );
  joinMattes(all, family);
  return all;
}

interface Known {
  readonly shot: Shot;
  readonly key: string;
  readonly sources: Framing['sources'];
  readonly byId: ReadonlyMap<string, PlacedBeat>;
  readonly isFinal: boolean;
}

const MAX_KNOWN = 16;
const known = new WeakMap<Piece, Known[]>();

/** A shot's beats as they were painted, by id. */
export function originalsOf(piece: Piece, shot: Shot, framing: Framing): ReadonlyMap<string, PlacedBeat> {
  const { sources } = framing;
  const [key, all] = [`${framing.width / framing.height} ${framing.layout}`, known.get(piece) ?? []];
  const found = all.find((each) => each.shot === shot && each.key === key && each.sources === sources);
  if (found?.isFinal) return found.byId;
  const originals = placeShot(piece, shot, framing).filter(({ isOriginal }) => isOriginal);
  const byId = new Map(originals.map((placed) => [placed.plan.beat.id, placed]));
  const isFinal = originals.every(({ plan }) => !plan.pending.length);
  known.set(piece, [{ shot, key, sources, byId, isFinal }, ...all].slice(0, MAX_KNOWN));
  return byId;
}
