export type RawPiece = Record<string, unknown>;
export type Migration = (older: RawPiece) => RawPiece;

/** The first entry lifts version 1 to 2, the next 2 to 3. Adding one raises the current version. */
const MIGRATIONS: readonly Migration[] = [];

export const CURRENT_VERSION = MIGRATIONS.length + 1;

/** Lifts a document step by step from `version`, before it is validated. */
export function migrate(document: RawPiece, version: number, migrations = MIGRATIONS): RawPiece {
  return migrations
    .slice(version - 1)
    .reduce((older, step, index) => ({ ...step(older), version: version + index + 1 }), document);
}
