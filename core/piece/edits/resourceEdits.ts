import { produce } from 'immer';
import { holderOf } from '../holderOf';
import { entryOf, type ResourceUse, type Table } from '../resources';
import type { Piece } from '../schema';
import { merged, sameValue } from './change';

type Resources = NonNullable<Piece['resources']>;

/** Leaves room for a number within the limit on names. */
const MAX_STEM_LENGTH = 200;

/** The piece with another table of one kind. An empty one is left out. */
export function withTable<Kind extends keyof Resources>(
  piece: Piece,
  kind: Kind,
  table: NonNullable<Resources[Kind]>,
): Piece {
  const resources: Resources = { ...piece.resources, [kind]: table };
  if (!Object.keys(table).length) delete resources[kind];
  return merged(piece, { resources: Object.keys(resources).length ? resources : undefined });
}

/** The name wanted, numbered if it is taken. A file cannot hold the name that every object has for its prototype. */
export function freeName(table: Table<unknown>, wanted: string, otherwise: string): string {
  const stem = wanted.trim().slice(0, MAX_STEM_LENGTH).trim() || otherwise;
  const isFree = (name: string): boolean => name !== '__proto__' && !entryOf(table, name);
  let name = stem;
  for (let count = 2; !isFree(name); count++) name = `${stem.replace(/ \d+$/, '')} ${count}`;
  return name;
}

/** The name under which a table has this very resource: the one wanted, if that is among them. */
export function nameOfSame<Resource>(table: Table<Resource>, resource: Resource, wanted: string): string | undefined {
  return [wanted, ...Object.keys(table)].find((name) => sameValue(entryOf(table, name), resource));
}

export function renamedEntry<Resource>(table: Table<Resource>, from: string, to: string): Table<Resource> {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name === from ? to : name, entry]));
}

/**
 * What became of an entry of one table in the next: the same name, the name that it was given, or a neighbour's if it
 * is gone. Its place would not tell, since names that are whole numbers are listed first.
 */
export function followedName(before: Table<unknown>, after: Table<unknown>, name?: string): string | undefined {
  const [old, names] = [Object.keys(before), Object.keys(after)];
  const held = entryOf(before, name) ? name : old.at(0);
  if (entryOf(after, held)) return held;
  return names.find((other) => !entryOf(before, other)) ?? names[old.indexOf(held!)] ?? names.at(-1);
}

export function withoutEntry<Resource>(table: Table<Resource>, name: string): Table<Resource> {
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== name));
}

/** Points uses at other resources, all at once. `names` gives the new by the old, or '' to drop the field `param`. */
export function relinkUses(
  piece: Piece,
  uses: readonly ResourceUse[],
  param: string,
  names: ReadonlyMap<string, string>,
): Piece {
  return produce(piece, (draft) => {
    for (const use of uses.filter(({ name }) => names.has(name))) {
      const name = names.get(use.name);
      // A shot with no texture has no settings for one.
      const path = name ? use.path : use.path.slice(0, use.path.lastIndexOf(param) + 1);
      const holder = holderOf(draft, path);
      if (name) Reflect.set(holder, path[path.length - 1], name);
      else Reflect.deleteProperty(holder, param);
    }
  });
}
