import * as icons from 'lucide-react';
import { defineCommands } from '../../../base/commands/command';
import { transport } from '../../../base/playback/transport';
import { addKey, currentCurves, deleteChosenKeys, goToKey, useCurveEditor } from './curveEditor';

const hasCurve = (): boolean => currentCurves()?.front !== undefined;
const canEdit = (): boolean => hasCurve() && !currentCurves()!.subject.locked;

export const CURVE_COMMANDS = defineCommands(
  {
    addKey: {
      label: 'Add Key at Playhead',
      section: 'timeline/keys',
      icon: icons.DiamondPlus,
      keys: ['A'],
      enabled: canEdit,
      run: () => addKey(currentCurves()!.front!, transport.time),
    },
    deleteKeys: {
      label: 'Delete Selected Keys',
      section: 'timeline/keys',
      icon: icons.DiamondMinus,
      enabled: () => canEdit() && currentCurves()!.groups.length > 0,
      run: deleteChosenKeys,
    },
    previousKey: {
      label: 'Previous Key',
      section: 'timeline/keys',
      keys: [','],
      enabled: hasCurve,
      run: () => goToKey(-1),
    },
    nextKey: { label: 'Next Key', section: 'timeline/keys', keys: ['.'], enabled: hasCurve, run: () => goToKey(1) },
  },
  [useCurveEditor],
);
