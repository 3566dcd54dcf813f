import { findBeat, followedName, type Piece, resourcesOf, updateResource } from '@moyun/core';
import type { Rig } from '@moyun/core/puppet';
import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { currentPiece, type Edit, useDocument, usePiece } from '../../base/document/documentStore';
import { onFrame } from '../../base/playback/frameLoop';
import { transport } from '../../base/playback/transport';
import { useSelection } from '../../base/selection/selection';
import { showWorkspace } from '../../base/workspace/workspace';
import { beatAtPlayhead, type CurrentBeat } from './beatAtPlayhead';

interface PuppetChoice {
  readonly name?: string;
  /** The beat that was selected last, which is posed if several are on the stage. */
  readonly beatId?: string;
  /** The id of a part, a bone, a soft brush or a tail. */
  readonly chosen?: string;
}

/** Passing state. Like the selection, it may name what an edit has removed. */
export const usePuppetChoice = create<PuppetChoice>(() => ({}));

export interface CurrentPuppet extends CurrentBeat {
  readonly name: string;
  readonly rig: Rig;
}

export function currentPuppet(
  piece: Piece = currentPiece(),
  choice = usePuppetChoice.getState(),
): CurrentPuppet | undefined {
  const name = followedName(resourcesOf(currentPiece(), 'puppets'), resourcesOf(piece, 'puppets'), choice.name);
  if (name === undefined) return undefined;
  return {
    name,
    rig: resourcesOf(piece, 'puppets')[name],
    ...beatAtPlayhead(piece, name, transport.time, choice.beatId),
  };
}

export function useCurrentPuppet(): CurrentPuppet | undefined {
  useSyncExternalStore(onFrame, () => {
    const current = currentPuppet();
    return `${current?.placed?.beat.id} ${current?.isAtPlayhead}`;
  });
  return currentPuppet(usePiece(), usePuppetChoice());
}

/** The edit that changes the current rig. */
export function changeRig(change: (rig: Rig) => Rig): Edit {
  return (piece) => updateResource(piece, 'puppets', currentPuppet(piece)?.name ?? '', change);
}

export function chooseInPuppet(chosen: string | undefined): void {
  usePuppetChoice.setState({ chosen });
}

/** Shows the workspace, on the puppet of that name if the piece has one. */
export function openPuppet(name?: string): void {
  if (name && name !== currentPuppet()?.name) usePuppetChoice.setState({ name, chosen: undefined });
  showWorkspace('puppets');
}

// Selecting a puppet's beat, in any workspace, makes that puppet current.
useSelection.subscribe(({ selected }) => {
  const beat = findBeat(currentPiece(), selected.id ?? '')?.beat;
  const name = beat?.params.puppet;
  if (!beat || !name || typeof name !== 'string') return;
  usePuppetChoice.setState({ name, beatId: beat.id, ...(name !== currentPuppet()?.name && { chosen: undefined }) });
});

// It stays current when it is renamed, and when that is undone.
useDocument.subscribe(({ piece }, before) => {
  const held = usePuppetChoice.getState().name;
  const name = followedName(resourcesOf(before.piece, 'puppets'), resourcesOf(piece, 'puppets'), held);
  if (name !== held) usePuppetChoice.setState({ name });
});
