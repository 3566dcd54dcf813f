import type { RawFields } from '../../../piece/declarations';
import { holderOf } from '../../../piece/holderOf';
import type { FieldPath } from '../../../piece/problems';
import type { Resources } from '../../../piece/resourceTypes';
import { beatSchema } from '../../../piece/schema';

/** How many steps of a path lead to one parameter. */
const STEPS_TO_PARAM = new Map<PropertyKey, number>([
  ['params', 2],
  ['keys', 2],
  ['layouts', 3],
]);

function misfitsOf(beat: object): FieldPath[] {
  const issues = beatSchema.safeParse(beat, { jitless: true }).error?.issues ?? [];
  const paths = issues.map(({ path }) => path.slice(0, STEPS_TO_PARAM.get(path[0]) ?? 0));
  return [...new Map(paths.filter(({ length }) => length > 1).map((path) => [String(path), path])).values()];
}

/**
 * A piece of version 1 that has no puppets may be from before this gesture was, when its beats were stored unchecked.
 * What the gesture cannot use is kept under `setAside`, so that the piece opens and loses nothing.
 */
export function migrateBeat(older: RawFields, version: number, piece: RawFields): RawFields {
  if (version !== 1 || (piece.resources as Resources | undefined)?.puppets) return older;
  const beat = structuredClone(older);
  for (const path of misfitsOf(beat)) {
    const [holder, name] = [holderOf(beat, path), path[path.length - 1]];
    beat.setAside = { ...(beat.setAside as object), [path.join('.')]: Reflect.get(holder, name) };
    Reflect.deleteProperty(holder, name);
  }
  return beat;
}
