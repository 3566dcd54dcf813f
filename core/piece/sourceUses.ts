import type { SourceKind } from '../basics/params/spec';
import { paramHolders } from '../piece/paramHolders';
import type { FieldPath } from '../piece/problems';
import type { Piece } from '../piece/schema';
import { declarationOf, resourceKind } from './declarations';
import { resourcesOf, resourceUses, tableNames } from './resources';

export interface SourceUse {
  readonly source: string;
  readonly kind: SourceKind;
  /** The field that names it. */
  readonly path: FieldPath;
  /** The beat or track that uses it. The reference picture and an unused resource have none: they are no part of the film. */
  readonly ownerId?: string;
}

/** Every file that a piece refers to. */
export function sourceUses(piece: Piece): SourceUse[] {
  const uses = piece.tracks.map(({ id, source }, index): SourceUse => ({
    source,
    kind: 'sound',
    path: ['tracks', index, 'source'],
    ownerId: id,
  }));
  for (const [shotIndex, shot] of piece.shots.entries()) {
    for (const [beatIndex, beat] of shot.beats.entries()) {
      for (const [name, spec] of Object.entries(declarationOf(beat).params)) {
        if (spec.kind !== 'source') continue;
        for (const { field, params } of paramHolders(beat)) {
          const path = ['shots', shotIndex, 'beats', beatIndex, ...field, name];
          if (params[name]) uses.push({ source: String(params[name]), kind: spec.accepts, path, ownerId: beat.id });
        }
      }
    }
  }
  for (const table of tableNames()) {
    for (const [name, resource] of Object.entries(resourcesOf(piece, table))) {
      const pictures = resourceKind(table).pictures?.(resource) ?? [];
      const ownerId = pictures.length ? resourceUses(piece, table).find((use) => use.name === name)?.id : undefined;
      for (const { source, path } of pictures)
        uses.push({ source, kind: 'picture', path: ['resources', table, name, ...path], ownerId });
    }
  }
  if (piece.reference?.source)
    uses.push({ source: piece.reference.source, kind: 'picture', path: ['reference', 'source'] });
  return uses;
}
