import { produce } from 'immer';
import { resourceKind } from '../declarations';
import { holderOf } from '../holderOf';
import { entryOf, resourceNamed, resourceParams, resourcesOf, resourceUses } from '../resources';
import type { Resources, ResourceTypes, Table, TableName } from '../resourceTypes';
import type { Beat, Piece } from '../schema';
import { merged, parsed, sameValue } from './change';

/** The new names of resources by their old, with '' for none. */
export type Renaming = ReadonlyMap<string, string>;

/** Leaves room for a number within the limit on names. */
const MAX_STEM_LENGTH = 200;

/** An empty table is left out. */
function withEntries(piece: Piece, table: TableName, entries: readonly (readonly [string, unknown])[]): Piece {
  const resources = { ...piece.resources, [table]: Object.fromEntries(entries) };
  if (!entries.length) delete resources[table];
  return merged(piece, { resources: Object.keys(resources).length ? (resources as Resources) : undefined });
}

/** Brings the beats that use a resource into line with what the piece now has under its name, in place of `before`. */
function refitBeats(piece: Piece, table: TableName, name: string, before?: unknown): Piece {
  const { refit } = resourceKind(table);
  if (!refit) return piece;
  const usesIt = (beat: Beat): boolean =>
    resourceParams(beat).some((each) => each.table === table && beat.params[each.param] === name);
  const resource = resourceNamed(piece, table, name);
  const shots = piece.shots.map((shot) => {
    const beats = shot.beats.map((beat) => (usesIt(beat) ? merged(beat, refit(beat, resource, before)) : beat));
    return beats.every((beat, index) => beat === shot.beats[index]) ? shot : { ...shot, beats };
  });
  return shots.every((shot, index) => shot === piece.shots[index]) ? piece : { ...piece, shots };
}

/** The name wanted, numbered if it is taken. A file cannot hold the name that every object has for its prototype. */
export function freeResourceName(piece: Piece, table: TableName, wanted: string): string {
  const stem = wanted.trim().slice(0, MAX_STEM_LENGTH).trim() || resourceKind(table).label;
  const isFree = (name: string): boolean => name !== '__proto__' && !resourceNamed(piece, table, name);
  let name = stem;
  for (let count = 2; !isFree(name); count++) name = `${stem.replace(/ \d+$/, '')} ${count}`;
  return name;
}

/** The name under which the piece has this very resource, the one wanted if that is among them; or else a free one. */
export function nameForResource(piece: Piece, table: TableName, resource: unknown, wanted: string): string {
  const names = [wanted, ...Object.keys(resourcesOf(piece, table))];
  const same = names.find((name) => sameValue(resourceNamed(piece, table, name), resource));
  return same ?? freeResourceName(piece, table, wanted);
}

/** Adds a resource, or replaces the one of that name. */
export function setResource<Name extends TableName>(
  piece: Piece,
  table: Name,
  name: string,
  resource: ResourceTypes[Name],
): Piece {
  const [{ limit, schema }, held] = [resourceKind(table), resourcesOf(piece, table)];
  const before = entryOf(held, name);
  const hasRoom = Object.keys(held).length < limit && name === freeResourceName(piece, table, name);
  if (resource === before || !(before || hasRoom) || !parsed(schema, resource)) return piece;
  return refitBeats(withEntries(piece, table, Object.entries({ ...held, [name]: resource })), table, name, before);
}

export function updateResource<Name extends TableName>(
  piece: Piece,
  table: Name,
  name: string,
  change: (resource: ResourceTypes[Name]) => ResourceTypes[Name],
): Piece {
  const resource = resourceNamed(piece, table, name);
  return resource ? setResource(piece, table, name, change(resource)) : piece;
}

/** Points shots and beats at other resources, all at once. */
export function relinkResources(piece: Piece, table: TableName, names: Renaming): Piece {
  return produce(piece, (draft) => {
    for (const use of resourceUses(piece, table).filter(({ name }) => names.has(name))) {
      const name = names.get(use.name);
      // A shot with no texture has no settings for one.
      const path = name || use.path[2] === 'beats' ? use.path : use.path.slice(0, -1);
      if (name) Reflect.set(holderOf(draft, path), path[path.length - 1], name);
      else Reflect.deleteProperty(holderOf(draft, path), path[path.length - 1]);
    }
  });
}

/** Shots and beats follow it. A name that is taken is refused. */
export function renameResource(piece: Piece, table: TableName, from: string, to: string): Piece {
  if (!resourceNamed(piece, table, from) || to !== freeResourceName(piece, table, to)) return piece;
  const entries = Object.entries(resourcesOf(piece, table)).map(
    ([name, held]) => [name === from ? to : name, held] as const,
  );
  return relinkResources(refitBeats(withEntries(piece, table, entries), table, to), table, new Map([[from, to]]));
}

/** Its shots go back to plain paper. Its beats keep all but its own parameters, for another to take. */
export function removeResource(piece: Piece, table: TableName, name: string): Piece {
  if (!resourceNamed(piece, table, name)) return piece;
  const entries = Object.entries(resourcesOf(piece, table)).filter(([other]) => other !== name);
  return relinkResources(refitBeats(withEntries(piece, table, entries), table, name), table, new Map([[name, '']]));
}

/** Takes in resources from elsewhere, sparing its own, and gives the names that they have here. */
export function adoptResources<Name extends TableName>(
  piece: Piece,
  table: Name,
  others: Table<ResourceTypes[Name]>,
): { piece: Piece; names: Renaming } {
  const names = new Map<string, string>();
  let result = piece;
  for (const [wanted, resource] of Object.entries(others)) {
    const name = nameForResource(result, table, resource, wanted);
    if (!resourceNamed(result, table, name)) result = setResource(result, table, name, resource);
    names.set(wanted, resourceNamed(result, table, name) ? name : '');
  }
  return { piece: result, names };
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
