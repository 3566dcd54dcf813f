import { produce } from 'immer';
import { type Pigment, pigmentNamed, type Pigments } from '../../basics/colour/pigments';
import { holderOf } from '../holderOf';
import { LIMITS } from '../limits';
import { pigmentNameFault, pigmentSchema } from '../paletteSchema';
import { pigmentUses } from '../pigmentUses';
import type { Beat, Piece } from '../schema';
import { merged, parsed } from './change';

/** The new names of pigments by their old, with '' for none. */
export type PigmentNames = ReadonlyMap<string, string>;

/** Leaves room for a number within the limit on names. */
const MAX_STEM_LENGTH = LIMITS.pigmentNameLength - 10;

const entriesOf = ({ palette }: Piece): [string, Pigments[string]][] => Object.entries(palette.pigments ?? {});

const isFree = ({ palette }: Piece, name: string): boolean => !pigmentNameFault(name) && !pigmentNamed(palette, name);

const looksAlike = (a: Pigment, b?: Pigment): boolean =>
  a.colour === b?.colour && !a.opaque === !b.opaque && !a.granulating === !b.granulating;

/** An empty table is left out. */
function withEntries(piece: Piece, entries: readonly (readonly [string, Pigments[string]])[]): Piece {
  const pigments = entries.length ? Object.fromEntries(entries) : undefined;
  return merged(piece, { palette: merged(piece.palette, { pigments }) });
}

/** The name wanted, numbered if it is taken. */
export function freePigmentName(piece: Piece, wanted: string): string {
  if (isFree(piece, wanted)) return wanted;
  const stem = wanted.slice(0, MAX_STEM_LENGTH).replace(/ \d+$/, '');
  let count = 2;
  while (!isFree(piece, `${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

/** The name under which the piece has this very pigment, the one wanted if that is among them. */
export function findPigment({ palette }: Piece, pigment: Pigment, wanted = ''): string | undefined {
  return [wanted, ...Object.keys(palette.pigments ?? {})].find((name) =>
    looksAlike(pigment, pigmentNamed(palette, name)),
  );
}

/** Adds a pigment, or changes the one of that name. */
export function setPigment(piece: Piece, name: string, changes: Partial<Pigment>): Piece {
  const before = pigmentNamed(piece.palette, name);
  const { opaque, granulating, ...rest } = { ...before, ...changes };
  const full = { ...rest, ...(opaque && { opaque }), ...(granulating && { granulating }) };
  const stored = parsed(pigmentSchema, Object.keys(full).length > 1 ? full : full.colour);
  const hasRoom = isFree(piece, name) && entriesOf(piece).length < LIMITS.pigments;
  return stored && (before || hasRoom) ? withEntries(piece, [...entriesOf(piece), [name, stored]]) : piece;
}

/** Points a beat at other pigments, all at once. With none it is in ink, or has no second pigment. */
export function repigmented(beat: Beat, names: PigmentNames): Beat {
  const uses = pigmentUses(beat).filter(({ name }) => names.has(name));
  return produce(beat, (draft) => {
    for (const { name, field, spec } of uses)
      Reflect.set(holderOf(draft, field), field.at(-1)!, names.get(name) || ('none' in spec.options ? 'none' : 'ink'));
  });
}

export function relinkPigments(piece: Piece, names: PigmentNames): Piece {
  const shots = piece.shots.map((shot) => {
    const beats = shot.beats.map((beat) => repigmented(beat, names));
    return beats.every((beat, index) => beat === shot.beats[index]) ? shot : { ...shot, beats };
  });
  return shots.every((shot, index) => shot === piece.shots[index]) ? piece : { ...piece, shots };
}

/** Its marks follow it. A name that is taken is refused. */
export function renamePigment(piece: Piece, from: string, to: string): Piece {
  if (!pigmentNamed(piece.palette, from) || !isFree(piece, to)) return piece;
  const entries = entriesOf(piece).map(([name, pigment]) => [name === from ? to : name, pigment] as const);
  return relinkPigments(withEntries(piece, entries), new Map([[from, to]]));
}

/** Its marks turn to ink. */
export function removePigment(piece: Piece, name: string): Piece {
  if (!pigmentNamed(piece.palette, name)) return piece;
  const entries = entriesOf(piece).filter(([other]) => other !== name);
  return relinkPigments(withEntries(piece, entries), new Map([[name, '']]));
}

/** Takes in pigments from elsewhere, sparing its own, and gives the names that they have here. Undefined if they do not fit. */
export function adoptPigments(
  piece: Piece,
  pigments: Pigments = {},
): { piece: Piece; names: PigmentNames } | undefined {
  const names = new Map<string, string>();
  let result = piece;
  for (const wanted of Object.keys(pigments)) {
    const pigment = pigmentNamed({ pigments }, wanted)!;
    const name = isFree(result, wanted)
      ? wanted
      : (findPigment(result, pigment, wanted) ?? freePigmentName(result, wanted));
    if (isFree(result, name)) result = setPigment(result, name, pigment);
    if (!pigmentNamed(result.palette, name)) return undefined;
    names.set(wanted, name);
  }
  return { piece: result, names };
}
