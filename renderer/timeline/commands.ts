import * as icons from 'lucide-react';
import { defineCommands } from '../commands/command';
import { transport } from '../playback/transport';
import { canZoom, useTimelineView, zoomTimeline, zoomToFit } from './timelineView';

const ZOOM_STEP = 1.6;

export const TIMELINE_COMMANDS = defineCommands(
  {
    zoomIn: {
      label: 'Zoom Timeline In',
      section: 'view/timeline',
      icon: icons.ZoomIn,
      keys: ['='],
      repeats: true,
      enabled: () => canZoom('in'),
      run: () => zoomTimeline(ZOOM_STEP, transport.time),
    },
    zoomOut: {
      label: 'Zoom Timeline Out',
      section: 'view/timeline',
      icon: icons.ZoomOut,
      keys: ['-'],
      repeats: true,
      enabled: () => canZoom('out'),
      run: () => zoomTimeline(1 / ZOOM_STEP, transport.time),
    },
    zoomToFit: {
      label: 'Fit Timeline',
      section: 'view/timeline',
      icon: icons.MoveHorizontal,
      keys: ['0'],
      enabled: () => canZoom('out'),
      run: zoomToFit,
    },
  },
  [useTimelineView],
);
