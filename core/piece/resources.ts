// A piece holds each kind of resource in a table by name, and shots and beats refer to one by a parameter.
import { declarationOf, declarations } from './declarations';
import { paramHolders } from './paramHolders';
import type { FieldPath } from './problems';
import type { Resources, ResourceTypes, Table, TableName } from './resourceTypes';
import type { Beat, Piece } from './schema';
import { SHOT_TEXTURE_SETTINGS } from './settings';

/** A field of a shot or a beat that names a resource. */
export interface ResourceUse {
  readonly name: string;
  readonly path: FieldPath;
  /** The id of the shot or the beat. */
  readonly id: string;
}

type Holder = Pick<Piece, 'resources'>;

const NONE = {};

export const tableNames = (): TableName[] => declarations().resourceKinds.map(({ table }) => table as TableName);

export function entryOf<Resource>(table: Table<Resource>, name: unknown): Resource | undefined {
  return typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function resourcesOf<Name extends TableName>(piece: Holder, table: Name): Table<ResourceTypes[Name]> {
  return piece.resources?.[table] ?? NONE;
}

export function resourceNamed<Name extends TableName>(
  piece: Holder,
  table: Name,
  name: unknown,
): ResourceTypes[Name] | undefined {
  return entryOf(resourcesOf(piece, table), name);
}

/** The parameters of a beat's gesture that name a resource. */
export function resourceParams(beat: Pick<Beat, 'gesture'>): { param: string; table: TableName }[] {
  return Object.entries(declarationOf(beat).params).flatMap(([param, spec]) =>
    spec.kind === 'resource' ? { param, table: spec.table as TableName } : [],
  );
}

/** The resource of one kind that a beat uses, if it uses any. */
export function beatResource<Name extends TableName>(
  piece: Holder,
  table: Name,
  beat: Pick<Beat, 'gesture' | 'params'>,
): ResourceTypes[Name] | undefined {
  const found = resourceParams(beat).find((each) => each.table === table);
  return found && resourceNamed(piece, table, beat.params[found.param]);
}

function usesInBeat(beat: Beat, at: FieldPath, table: TableName): ResourceUse[] {
  const named = resourceParams(beat).filter((each) => each.table === table);
  return named.flatMap(({ param }) =>
    paramHolders(beat).flatMap(({ field, params }) =>
      params[param] ? { name: String(params[param]), path: [...at, ...field, param], id: beat.id } : [],
    ),
  );
}

/** Every field that names a resource of one kind, those of layouts included. */
export function resourceUses({ shots }: Pick<Piece, 'shots'>, table: TableName): ResourceUse[] {
  const isPaper = table === SHOT_TEXTURE_SETTINGS.name.table;
  return shots.flatMap(({ id, texture, beats }, shot) => [
    ...(isPaper && texture?.name ? [{ name: texture.name, path: ['shots', shot, 'texture', 'name'], id }] : []),
    ...beats.flatMap((beat, index) => usesInBeat(beat, ['shots', shot, 'beats', index], table)),
  ]);
}

export function beatsUsing(piece: Pick<Piece, 'shots'>, table: TableName, name: string): Beat[] {
  const ids = new Set(resourceUses(piece, table).flatMap((use) => (use.name === name ? use.id : [])));
  return piece.shots.flatMap(({ beats }) => beats.filter(({ id }) => ids.has(id)));
}

/** Those of the piece's resources that some shots need. */
export function resourcesUsedBy(piece: Holder, shots: Piece['shots']): Resources {
  const tables = tableNames().map((table) => {
    const used = new Set(resourceUses({ shots }, table).map(({ name }) => name));
    return [table, Object.fromEntries(Object.entries(resourcesOf(piece, table)).filter(([name]) => used.has(name)))];
  });
  return Object.fromEntries(tables);
}
