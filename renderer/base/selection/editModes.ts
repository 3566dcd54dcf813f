import * as core from '@moyun/core';
import { create } from 'zustand';
import type { Edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { currentWaveforms } from '../mix/waveforms';

/** Whether drags snap, and whether an edit shifts what follows it. */
export const useEditModes = create(() => ({ snaps: true, ripples: false }));

const ripples = (): boolean => useEditModes.getState().ripples;

export function moving(ids: ReadonlySet<string>, seconds: number): Edit {
  return (piece) => (ripples() ? core.rippleMove : core.moveItems)(piece, ids, seconds);
}

export function trimming(id: string, edge: core.Edge, time: number): Edit {
  return (piece) => (ripples() ? core.rippleTrim : core.trimItem)(piece, id, edge, time, currentWaveforms());
}

/** Makes a field's edit of an item's start or length obey the item's lock, and ripple as a drag would. */
export function retiming(id: string, change: Edit): Edit {
  return (piece) => {
    if (core.pieceItems(piece).get(id)?.locked) return piece;
    return ripples() ? core.rippleEdit(piece, change(piece), id, currentWaveforms()) : change(piece);
  };
}

/** Why the timing fields of a locked item are disabled. */
export const lockNote = (isLocked?: boolean): string | undefined =>
  isLocked ? t('Unlock it to change its timing.') : undefined;

export function deleting(ids: ReadonlySet<string>): Edit {
  return (piece) => (ripples() ? core.rippleDelete(piece, ids, currentWaveforms()) : core.deleteItems(piece, ids));
}
