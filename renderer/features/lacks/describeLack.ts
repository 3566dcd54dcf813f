import { findBeat, formatPath, type Piece } from '@moyun/core';
import { type Lack, moveField, setField } from '@moyun/core/preflight';
import { edit } from '../../base/document/documentStore';
import { beatName, shotName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import type { NoticeAction } from '../../base/notices/notices';
import { chooseSource, relink } from '../../base/sources/sources';

export interface LackLine {
  readonly text: string;
  /** Where in the piece it is, in the user's names. */
  readonly place?: string;
  readonly mends?: readonly NoticeAction[];
}

export function fixesFor(piece: Piece, { path, meant, meantValue, use, layouts }: Lack): NoticeAction[] {
  /** Offered only if it leaves a valid piece, and done only to the piece that was checked. */
  const offer = (label: string, mended?: Piece): NoticeAction[] =>
    mended ? [{ label, run: () => edit((now) => (now === piece ? mended : now)) }] : [];
  if (use) return [{ label: t('Relink…'), run: () => relink(use) }];
  if (layouts) {
    const setFont = (file: string): void =>
      void edit((now) => (now === piece && setField(piece, path.with(-1, 'fontFile'), file)) || now);
    return [{ label: t('Choose a Font File…'), run: () => chooseSource('font', setFont) }];
  }
  if (!path.length) return [];
  const dropped = setField(piece, path, undefined);
  if (path[0] === 'mix' && !meant) return offer(path[2] === 'solo' ? t('Turn Solo Off') : t('Unmute'), dropped);
  const corrected = meantValue ? setField(piece, path, meantValue) : meant && moveField(piece, path, meant);
  return [...offer(t('Correct'), corrected), ...offer(t('Remove'), dropped)];
}

export function describeLack(piece: Piece, { path, meant, use, message }: Lack): LackLine {
  const [list, index, field, at] = path as [string, number, string, number];
  const shot = list === 'shots' ? piece.shots[index] : undefined;
  const beat = shot && field === 'beats' ? shot.beats[at] : findBeat(piece, use?.ownerId ?? '')?.beat;
  const key = meant && formatPath(path.slice(shot ? (beat ? 4 : 2) : 0));
  const place = [shot && shotName({ shot, index }), beat && beatName(beat), key].filter(Boolean).join(' › ');
  return { text: message.replace(` (beat "${beat?.id}")`, ''), place };
}
