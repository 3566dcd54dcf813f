import type { Commented } from './readComments';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A saved value has its defaults filled in, so it may hold more than was written. */
function holdsAll(value: unknown, written: unknown): boolean {
  if (!isObject(value) || !isObject(written)) return value === written;
  if (Array.isArray(written) && written.length !== value.length) return false;
  return Object.keys(written).every((key) => holdsAll(value[key], written[key]));
}

type Test = (old: Commented, value: unknown, key: string | number) => boolean;

const sameKey: Test = (old, _, key) => old.key === key;
const sameValue: Test = (old, value) => holdsAll(value, old.value);
const same =
  (field: string): Test =>
  ({ value: old }, value) =>
    isObject(old) && isObject(value) && old[field] !== undefined && old[field] === value[field];

/** The surest first. A texture, a puppet or a layout may have been renamed. */
const IN_TABLE = [sameKey, sameValue];
const IN_LIST = [same('id'), sameValue, same('name'), same('time')];
const TABLES: unknown[] = ['textures', 'puppets', 'layouts'];

/** For each entry of a list or an object as it is now, the part of its older self that it was, if any. */
export function matchParts(
  older: Commented,
  entries: readonly [string | number, unknown][],
): (Commented | undefined)[] {
  const isList = Array.isArray(older.value);
  const isTable = TABLES.includes(older.key);
  const free = new Set(older.parts);
  const matches: (Commented | undefined)[] = entries.map(() => undefined);
  const match = (test: Test): void => {
    for (const [index, [key, value]] of entries.entries()) {
      for (const old of matches[index] ? [] : free) {
        if (!test(old, value, key)) continue;
        matches[index] = old;
        free.delete(old);
        break;
      }
    }
  };
  // Numbers in a list have no identity but their place.
  const isTuple = isList && entries.length === older.parts.length && !entries.some(([, value]) => isObject(value));
  (isList && !isTuple ? IN_LIST : isTable ? IN_TABLE : [sameKey]).forEach(match);
  // With as many left on either side, they were edited, and not replaced.
  if ((isList || isTable) && entries.length === older.parts.length) match(() => true);
  return matches;
}
