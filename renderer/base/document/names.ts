import { type Beat, gestureOf, isUntitled, type Piece, type PlacedShot, type Shot } from '@moyun/core';
import type { DocumentFile } from '@moyun/core/bridge';
import { beatLabel } from '@moyun/core/storyboard';
import { t } from '../i18n/translate';

export function gestureLabel(beat: Beat): string {
  return t(gestureOf(beat).label);
}

export function beatName(beat: Beat): string {
  return beatLabel(beat, t);
}

/** The studio's ids are a gesture's name and a count. */
const countIn = ({ id }: Beat): number => Number(/-(\d{1,4})$/.exec(id)?.[1] ?? 1);

/** By id, with a number after any that would be alike: its id's, or else its turn in time. Restacking changes neither. */
export function beatNames({ beats }: Pick<Shot, 'beats'>): Map<string, string> {
  const names = new Map(beats.map((beat) => [beat.id, beatName(beat)]));
  const alike = new Map<string, Beat[]>();
  for (const beat of beats.filter(({ name }) => !name)) {
    const name = names.get(beat.id)!;
    (alike.get(name) ?? alike.set(name, []).get(name)!).push(beat);
  }
  for (const [name, all] of alike) {
    if (all.length < 2) continue;
    const areCounted = new Set(all.map(countIn)).size === all.length;
    if (!areCounted) all.sort((a, b) => a.start - b.start || (a.id < b.id ? -1 : 1));
    all.forEach((beat, index) => names.set(beat.id, `${name} ${areCounted ? countIn(beat) : index + 1}`));
  }
  return names;
}

/** What a beat is called until it is given a name. */
export function unnamedLabel(beat: Beat): string {
  return beatName({ ...beat, name: undefined });
}

export function shotName({ shot, index }: Pick<PlacedShot, 'shot' | 'index'>): string {
  return shot.name ? `${index + 1} · ${shot.name}` : t('Shot {number}', { number: index + 1 });
}

/** An untitled piece goes by its file's name, which its next save makes its title. */
export function shownTitle({ title }: Piece, file: DocumentFile): string {
  return file.fileName && isUntitled(title) ? file.fileName.replace(/(?<=.)\.\w+$/, '') : title;
}

/** The last part of a source's path. */
export function fileName(source: string): string {
  return source.split(/[\\/]/).at(-1) ?? source;
}
