import { addShot, findBeat, restackBeat } from '@moyun/core';
import * as icons from 'lucide-react';
import { type Command, defineCommands } from '../commands/command';
import { currentPiece, edit, useDocument } from '../document/documentStore';
import { transport } from '../playback/transport';
import * as items from './itemKinds';
import { currentSelection, select, useSelection } from './selection';

function restack(steps: number): Pick<Command, 'section' | 'enabled' | 'run'> {
  const id = (): string => currentSelection().id ?? '';
  return {
    section: 'edit/stacking',
    enabled() {
      const found = findBeat(currentPiece(), id());
      return found?.shot.beats[found.shot.beats.indexOf(found.beat) + steps] !== undefined;
    },
    run: () => edit((piece) => restackBeat(piece, id(), steps)),
  };
}

export const SELECTION_COMMANDS = defineCommands(
  {
    duplicate: {
      label: 'Duplicate',
      section: 'edit/selection',
      icon: icons.Copy,
      keys: ['Mod+D'],
      enabled: items.canDuplicate,
      run: items.duplicateSelection,
    },
    delete: {
      label: 'Delete',
      section: 'edit/selection',
      icon: icons.Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: items.canDelete,
      run: items.deleteSelection,
    },
    deselect: { label: 'Deselect', section: 'edit/selection', keys: ['Escape'], run: () => select({ kind: 'piece' }) },
    bringForward: { label: 'Bring Forward', icon: icons.ArrowUp, keys: ['Mod+]'], ...restack(1) },
    sendBackward: { label: 'Send Backward', icon: icons.ArrowDown, keys: ['Mod+['], ...restack(-1) },
    addShot: {
      label: 'Add Shot',
      section: 'edit/shots',
      icon: icons.Plus,
      keys: ['Mod+Enter'],
      run() {
        const index = items.shotInHand().index + 1;
        if (items.addAndSelect('shot', (piece) => addShot(piece, index))) transport.seek(items.shotInHand().start);
      },
    },
  },
  [useDocument, useSelection],
);
