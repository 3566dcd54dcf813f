import { findBeat, isGroup } from '@moyun/core';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
import { select, useSelection } from '../../../base/selection/selection';
import { showLayers } from './timelineView';

interface LayerView {
  /** The ids of the groups whose beats are listed. */
  readonly unfolded: ReadonlySet<string>;
  /** The beat whose name is being typed. */
  readonly renaming?: string;
  /** The list is to take the focus, once it has been drawn. */
  readonly wantsFocus?: boolean;
}

/** Passing state: it is neither saved nor undone. */
export const useLayerView = create<LayerView>(() => ({ unfolded: new Set() }));

export function foldGroups(ids: readonly string[], isFolded: boolean): void {
  const { unfolded } = useLayerView.getState();
  if (ids.every((id) => unfolded.has(id) !== isFolded)) return;
  useLayerView.setState({
    unfolded: new Set(isFolded ? [...unfolded].filter((id) => !ids.includes(id)) : [...unfolded, ...ids]),
  });
}

/** Folds or unfolds every group of the shot that has a beat. */
export function foldAllBeside(id: string, isFolded: boolean): void {
  const groups = findBeat(currentPiece(), id)!.shot.beats.filter(isGroup);
  foldGroups(
    groups.map((group) => group.id),
    isFolded,
  );
}

/** Shows a beat's row, and a group's beats under it. */
export function openInLayers(id: string): void {
  select({ kind: 'beat', id });
  foldGroups([id], false);
  showLayers(true);
  useLayerView.setState({ wantsFocus: true });
}

export function renameLayer(id: string): void {
  select({ kind: 'beat', id });
  showLayers(true);
  useLayerView.setState({ renaming: id });
}

useSelection.subscribe(() => useLayerView.getState().renaming && useLayerView.setState({ renaming: undefined }));

useDocument.subscribe(({ file, piece }, before) => {
  if (file.handle !== before.file.handle && piece !== before.piece)
    useLayerView.setState({ unfolded: new Set() }, true);
});
