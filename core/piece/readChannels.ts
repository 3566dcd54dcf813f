// What a beat may hold can depend on its resource, so it is checked once the piece as a whole has been.
import { openObject } from '../basics/params/fields';
import { keyedShape } from '../basics/params/schema';
import { beatSpecs } from './beatSpecs';
import { declarationOf } from './declarations';
import type { FieldPath, Problem, Reading } from './problems';
import type { Piece } from './schema';
import { validate } from './validate';

const KEYED_FIELDS: readonly PropertyKey[] = ['params', 'layouts', 'keys', 'layoutKeys'];

/** Checks each beat against its resource's channels, and puts their keys in order. Of `warnings`, it corrects those that took a channel for an unknown key. */
export function readChannels(piece: Piece, warnings: readonly Problem[]): Reading<Piece> {
  const found: Record<'errors' | 'warnings', Problem[]> = { errors: [], warnings: [] };
  const strayed = new Map(warnings.filter(({ meant }) => meant).map((warning) => [String(warning.path), warning]));
  const checked = new Set<string>();
  const shots = piece.shots.map((shot, shotIndex) => ({
    ...shot,
    beats: shot.beats.map((beat, beatIndex) => {
      const specs = beatSpecs(piece, beat);
      if (specs === declarationOf(beat).params) return beat;
      const place: FieldPath = ['shots', shotIndex, 'beats', beatIndex];
      const inPlace = ({ meant, ...problem }: Problem): Problem => {
        const path = [...place, ...problem.path];
        if (meant) return { ...problem, path, meant: [...place, ...meant] };
        // Only the first reading knows the keys of the beat itself.
        return strayed.get(String(path)) ?? { ...problem, path };
      };
      const keyed = Object.fromEntries(Object.entries(beat).filter(([field]) => KEYED_FIELDS.includes(field)));
      const reading = validate(openObject(keyedShape(specs)), keyed);
      checked.add(String(place));
      if (reading.ok) found.warnings.push(...reading.warnings.map(inPlace));
      else found.errors.push(...reading.errors.map(inPlace));
      return reading.ok ? { ...beat, ...reading.value } : beat;
    }),
  }));
  if (found.errors.length) return { ok: false, errors: found.errors };
  const stands = ({ path }: Problem): boolean =>
    !(checked.has(String(path.slice(0, 4))) && KEYED_FIELDS.includes(path[4]));
  return { ok: true, value: { ...piece, shots }, warnings: [...warnings.filter(stands), ...found.warnings] };
}
