import { findItems, itemsOfKind } from '@moyun/core';
import * as icons from 'lucide-react';
import { defineCommands } from '../../../base/commands/command';
import { currentPiece } from '../../../base/document/documentStore';
import { selectedIds } from '../../../base/selection/selection';
import { useWorkspace } from '../../../base/workspace/workspace';
import { endSolo, soloBeats, useSolo } from '../../stage/solo';
import { renameLayer } from '../time/layerView';

const selectedBeats = (): string[] => itemsOfKind(findItems(currentPiece(), selectedIds()), 'beat').map(({ id }) => id);
const isSoloed = (): boolean =>
  selectedBeats().length > 0 && selectedBeats().every((id) => useSolo.getState().ids.has(id));
const isOnStage = (): boolean => useWorkspace.getState().workspace === 'stage';

export const LAYER_COMMANDS = defineCommands(
  {
    renameBeat: {
      label: 'Rename',
      section: 'edit/selection',
      keys: ['F2'],
      enabled: () => isOnStage() && selectedBeats().length === 1,
      run: () => renameLayer(selectedBeats()[0]),
    },
    soloBeats: {
      label: 'Solo Selection',
      section: 'edit/flags',
      icon: icons.CircleDot,
      keys: ['Alt+S'],
      enabled: () => isOnStage() && selectedBeats().length > 0,
      checked: isSoloed,
      run: () => soloBeats(selectedBeats(), !isSoloed()),
    },
    endSolo: { label: 'End Solo', section: 'edit/flags', enabled: () => useSolo.getState().ids.size > 0, run: endSolo },
  },
  [useSolo],
);
