import { addShot, type Flag, restackBeats } from '@moyun/core';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../commands/command';
import { currentPiece, type Edit, edit, useDocument } from '../document/documentStore';
import { transport } from '../playback/transport';
import * as actions from './actions';
import { copySelection, cutSelection, pasteFromMenu } from './clipboard';
import { addAndSelect, currentShot } from './itemKinds';
import { select, selectedIds, useSelection } from './selection';

function restack(steps: number): CommandBody {
  const change: Edit = (piece) => restackBeats(piece, [...selectedIds()], steps);
  return {
    section: 'edit/stacking',
    enabled: () => change(currentPiece()) !== currentPiece(),
    run: () => edit(change),
  };
}

function flag(name: Flag): CommandBody {
  return {
    section: 'edit/flags',
    enabled: () => actions.canFlag(name),
    checked: () => actions.isFlagged(name),
    run: () => actions.toggleFlag(name),
  };
}

function retime(key: string, run: () => void): CommandBody {
  return { section: 'timeline/timing', keys: [key], repeats: true, enabled: actions.canEditTiming, run };
}

export const SELECTION_COMMANDS = defineCommands(
  {
    cut: {
      label: 'Cut',
      section: 'edit/clipboard',
      keys: ['Mod+X'],
      enabled: actions.canDelete,
      run: () => cutSelection(),
    },
    copy: {
      label: 'Copy',
      section: 'edit/clipboard',
      keys: ['Mod+C'],
      enabled: actions.hasSelection,
      run: () => copySelection(),
    },
    paste: { label: 'Paste', section: 'edit/clipboard', keys: ['Mod+V'], run: pasteFromMenu },
    duplicate: {
      label: 'Duplicate',
      section: 'edit/selection',
      icon: icons.Copy,
      keys: ['Mod+D'],
      enabled: actions.hasSelection,
      run: actions.duplicateSelection,
    },
    delete: {
      label: 'Delete',
      section: 'edit/selection',
      icon: icons.Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: actions.canDelete,
      run: actions.deleteSelection,
    },
    selectAll: { label: 'Select All', section: 'edit/selection', keys: ['Mod+A'], run: actions.selectAll },
    deselect: { label: 'Deselect', section: 'edit/selection', keys: ['Escape'], run: () => select({ kind: 'piece' }) },
    mute: { label: 'Mute Selection', icon: icons.EyeOff, keys: ['Shift+M'], ...flag('muted') },
    lock: { label: 'Lock Selection', icon: icons.Lock, keys: ['Shift+L'], ...flag('locked') },
    nudgeEarlier: { label: 'Move a Frame Earlier', ...retime('Alt+Left', () => actions.nudgeSelection(-1)) },
    nudgeLater: { label: 'Move a Frame Later', ...retime('Alt+Right', () => actions.nudgeSelection(1)) },
    shorten: { label: 'Shorten by a Frame', ...retime('Alt+Shift+Left', () => actions.lengthenSelection(-1)) },
    lengthen: { label: 'Lengthen by a Frame', ...retime('Alt+Shift+Right', () => actions.lengthenSelection(1)) },
    trimStart: {
      label: 'Trim Start to Playhead',
      ...retime('Q', () => actions.trimToPlayhead('start')),
      repeats: false,
    },
    trimEnd: { label: 'Trim End to Playhead', ...retime('W', () => actions.trimToPlayhead('end')) },
    bringForward: { label: 'Bring Forward', icon: icons.ArrowUp, keys: ['Mod+]'], ...restack(1) },
    sendBackward: { label: 'Send Backward', icon: icons.ArrowDown, keys: ['Mod+['], ...restack(-1) },
    addShot: {
      label: 'Add Shot',
      section: 'edit/shots',
      icon: icons.Plus,
      keys: ['Mod+Enter'],
      run() {
        const index = currentShot().index + 1;
        if (addAndSelect('shot', (piece) => addShot(piece, index))) transport.seek(currentShot().start);
      },
    },
  },
  [useDocument, useSelection],
);
