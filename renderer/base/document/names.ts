import { type Beat, gestureOf, isUntitled, type Piece, type PlacedShot } from '@moyun/core';
import type { DocumentFile } from '@moyun/core/bridge';
import { beatLabel } from '@moyun/core/storyboard';
import { t } from '../i18n/translate';

export function gestureLabel(beat: Beat): string {
  return t(gestureOf(beat).label);
}

export function beatName(beat: Beat): string {
  return beatLabel(beat, t);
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
