import type { MouseEvent } from 'react';
import { showContextMenu } from '../commands/ContextMenu';
import type { MenuGroups } from '../commands/MenuList';
import { type Item, select, selectedIds } from './selection';

const SELECTION_MENU: MenuGroups = [
  ['cut', 'copy', 'paste', 'duplicate', 'delete', 'renameBeat'],
  ['group', 'ungroup', 'selectParent'],
  ['useAsMatte', 'useAsInvertedMatte', 'releaseMatte'],
  ['bringForward', 'sendBackward'],
  ['mute', 'soloBeats', 'lock'],
];

/** Shows what can be done with the selection. An item that was pointed at becomes that, unless it is part of it. */
export function showSelectionMenu(event: MouseEvent, item?: Item): void {
  if (item && !selectedIds().has(item.id)) select({ kind: item.kind, id: item.id });
  showContextMenu(event, SELECTION_MENU);
}
