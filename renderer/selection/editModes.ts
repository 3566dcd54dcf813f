import * as core from '@moyun/core';
import { create } from 'zustand';
import type { Edit } from '../document/documentStore';
import { currentWaveforms } from '../score/waveforms';

/** Whether drags snap, and whether an edit shifts what follows it. */
export const useEditModes = create(() => ({ snaps: true, ripples: false }));

const ripples = (): boolean => useEditModes.getState().ripples;

export function moving(ids: ReadonlySet<string>, seconds: number): Edit {
  return (piece) => (ripples() ? core.rippleMove : core.moveItems)(piece, ids, seconds);
}

export function trimming(id: string, edge: core.Edge, time: number): Edit {
  return (piece) => (ripples() ? core.rippleTrim : core.trimItem)(piece, id, edge, time, currentWaveforms());
}

export function deleting(ids: ReadonlySet<string>): Edit {
  return (piece) => (ripples() ? core.rippleDelete(piece, ids, currentWaveforms()) : core.deleteItems(piece, ids));
}
