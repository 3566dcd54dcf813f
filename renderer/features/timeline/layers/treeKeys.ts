import { clamp, type Shot } from '@moyun/core';
import type { KeyboardEvent } from 'react';
import { keysOf } from '../../../base/commands/keys';
import { edit } from '../../../base/document/documentStore';
import { transport } from '../../../base/playback/transport';
import { selectedIds } from '../../../base/selection/selection';
import { foldAllBeside, foldGroups, renameLayer, useLayerView } from '../time/layerView';
import { movableIn } from './dragRows';
import { type LayerRow, rowsDownTo } from './layerRows';
import { stepRows } from './slots';

/** Selects a row alone, or all the rows from the one where the selection began. */
export type ChooseRow = (row: LayerRow, extendsSelection?: boolean) => void;

/** Left, Right, Home and End stay the playhead's while a clip or a key has the focus, and not the row itself. */
export function handleTreeKey(
  event: KeyboardEvent,
  shot: Shot,
  rows: readonly LayerRow[],
  row: LayerRow,
  choose: ChooseRow,
): void {
  const target = event.target as Element;
  if (event.defaultPrevented || target.matches('input')) return;
  const [{ beat, isOpen, under }, index] = [row, rows.indexOf(row)];
  const goTo = (wanted: number) => () => choose(rows[clamp(wanted, 0, rows.length - 1)], event.shiftKey);
  const restack = (step: 1 | -1) => () => {
    if (!selectedIds().has(beat.id)) choose(row);
    edit((piece) => stepRows(piece, movableIn(shot, selectedIds()), rows, step, transport.time));
  };
  // The first stop of the Tab key is not selected until it is asked for.
  const step = selectedIds().has(beat.id) ? 1 : 0;
  const actions: Record<string, (() => void) | undefined> = {
    Up: goTo(index - step),
    Down: goTo(index + step),
    'Shift+Up': goTo(index - step),
    'Shift+Down': goTo(index + step),
    'Alt+Up': restack(-1),
    'Alt+Down': restack(1),
    ...(target.matches('.layer') && {
      Home: goTo(0),
      End: goTo(Infinity),
      'Shift+Home': goTo(0),
      'Shift+End': goTo(Infinity),
      Left: () => (isOpen ? foldGroups([beat.id], true) : choose(under ?? row)),
      Right: () => (isOpen === false ? foldGroups([beat.id], false) : choose(isOpen ? rows[index + 1] : row)),
      'Shift+Left': () => (foldAllBeside(beat.id, true), choose(rowsDownTo(row)[0])),
      'Shift+Right': () => foldAllBeside(beat.id, false),
      Enter: () => renameLayer(beat.id),
    }),
  };
  const action = actions[keysOf(event.nativeEvent)];
  if (!action) return;
  event.preventDefault();
  action();
  useLayerView.setState(({ renaming }) => ({ wantsFocus: !renaming }));
}
