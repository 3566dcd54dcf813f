import { declarationOf, type RawFields } from './declarations';

export type Migration = (older: RawFields) => RawFields;

const isRecord = (value: unknown): value is RawFields => !!value && typeof value === 'object';

/** In version 1 keys overruled a layout's value. Such a layout gets those keys as its own, and so moves as it did. */
function withLayoutKeys(holder: RawFields): RawFields {
  if (!isRecord(holder) || !isRecord(holder.layouts) || !isRecord(holder.keys)) return holder;
  const lists = Object.entries(holder.keys);
  const overruled = Object.entries(holder.layouts).flatMap(([layout, values]) => {
    const own = lists.filter(([name]) => isRecord(values) && values[name] !== undefined);
    return own.length ? [[layout, Object.fromEntries(own)]] : [];
  });
  return overruled.length ? { ...holder, layoutKeys: Object.fromEntries(overruled) } : holder;
}

function migrateLayoutKeys(piece: RawFields): RawFields {
  if (!Array.isArray(piece.shots)) return piece;
  const shots = piece.shots.map((shot) =>
    isRecord(shot)
      ? {
          ...shot,
          ...(isRecord(shot.camera) && { camera: withLayoutKeys(shot.camera) }),
          ...(Array.isArray(shot.beats) && { beats: shot.beats.map(withLayoutKeys) }),
        }
      : shot,
  );
  return { ...piece, shots };
}

/** Hands each beat to its gesture. Nothing has been validated yet, so whatever is not as expected stays as it is. */
function migrateBeats(piece: RawFields, version: number): RawFields {
  if (!Array.isArray(piece.shots)) return piece;
  const migrated = (beat: RawFields & { gesture: string }): unknown =>
    (beat && declarationOf(beat)?.migrateBeat?.(beat, version, piece)) ?? beat;
  const shots = piece.shots.map((shot) =>
    Array.isArray(shot?.beats) ? { ...shot, beats: shot.beats.map(migrated) } : shot,
  );
  return { ...piece, shots };
}

/** The first entry lifts version 1 to 2, the next 2 to 3. Adding one raises the current version. */
const MIGRATIONS: readonly Migration[] = [(piece) => migrateLayoutKeys(migrateBeats(piece, 1))];

export const CURRENT_VERSION = MIGRATIONS.length + 1;

/** Lifts a document step by step from `version`, before it is validated. */
export function migrate(document: RawFields, version: number, migrations = MIGRATIONS): RawFields {
  return migrations
    .slice(version - 1)
    .reduce((older, step, index) => ({ ...step(older), version: version + index + 1 }), document);
}
