import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../../base/commands/command';
import { transport } from '../../base/playback/transport';
import { hasSelection, selectedSpan } from '../../base/selection/actions';
import { useEditModes } from '../../base/selection/editModes';
import { CURVE_COMMANDS } from './curves/commands';
import { openCurves } from './curves/curveEditor';
import { LAYER_COMMANDS } from './layers/commands';
import {
  canZoom,
  showCurves,
  showLayers,
  showsLayers,
  useTimelineView,
  zoomTimeline,
  zoomToFit,
  zoomToSpan,
} from './time/timelineView';

const ZOOM_STEP = 1.6;

const showsCurves = (): boolean => useTimelineView.getState().showsCurves;

function mode(name: 'snaps' | 'ripples'): CommandBody {
  return {
    section: 'timeline/modes',
    checked: () => useEditModes.getState()[name],
    run: () => useEditModes.setState((modes) => ({ [name]: !modes[name] })),
  };
}

export const TIMELINE_COMMANDS = defineCommands(
  {
    showLanes: {
      label: 'Clips',
      section: 'timeline/views',
      checked: () => !showsCurves() && !showsLayers(),
      run: () => showLayers(false),
    },
    showLayers: {
      label: 'Layers',
      section: 'timeline/views',
      keys: ['Y'],
      checked: () => showsLayers(),
      run: () => showLayers(!showsLayers()),
    },
    showCurves: {
      label: 'Curves',
      section: 'timeline/views',
      keys: ['U'],
      checked: showsCurves,
      run: () => (showsCurves() ? showCurves(false) : openCurves()),
    },
    snap: { label: 'Snap', icon: icons.Magnet, keys: ['S'], ...mode('snaps') },
    ripple: { label: 'Ripple Edits', icon: icons.ArrowRightFromLine, keys: ['R'], ...mode('ripples') },
    ...CURVE_COMMANDS.commands,
    ...LAYER_COMMANDS.commands,
    zoomIn: {
      label: 'Zoom Timeline In',
      section: 'timeline/zoom',
      icon: icons.ZoomIn,
      keys: ['=', '+'],
      repeats: true,
      enabled: () => canZoom('in'),
      run: () => zoomTimeline(ZOOM_STEP, transport.time),
    },
    zoomOut: {
      label: 'Zoom Timeline Out',
      section: 'timeline/zoom',
      icon: icons.ZoomOut,
      keys: ['-'],
      repeats: true,
      enabled: () => canZoom('out'),
      run: () => zoomTimeline(1 / ZOOM_STEP, transport.time),
    },
    zoomToSelection: {
      label: 'Zoom Timeline to Selection',
      section: 'timeline/zoom',
      keys: ['Z'],
      enabled: hasSelection,
      run: () => zoomToSpan(selectedSpan()),
    },
    zoomToFit: {
      label: 'Fit Timeline',
      section: 'timeline/zoom',
      icon: icons.MoveHorizontal,
      keys: ['0'],
      enabled: () => canZoom('out'),
      run: zoomToFit,
    },
  },
  [useTimelineView, useEditModes, ...CURVE_COMMANDS.stores, ...LAYER_COMMANDS.stores],
);
