import type { Piece } from '@moyun/core';
import type { Selected } from '../../../base/selection/selection';
import { ChannelList } from '../curves/ChannelList';
import { CurvePlot } from '../curves/CurvePlot';
import type { Lane } from '../time/lane';
import { BeatLane } from './BeatLane';
import { CameraLane } from './CameraLane';
import { CueLane } from './CueLane';
import { MarkerLane } from './MarkerLane';
import { MixLane } from './MixLane';
import { ShotLane } from './ShotLane';
import { TrackLane } from './TrackLane';

const BEATS: Lane = { id: 'beats', label: 'Beats', Body: BeatLane, curvesOf: 'beat' };
const CURVE: Lane = { id: 'curve', label: 'Curve', Body: CurvePlot, Head: ChannelList };

/** From the top down. */
const LANES: readonly Lane[] = [
  { id: 'shots', label: 'Shots', Body: ShotLane, commands: ['addShot'] },
  { id: 'camera', label: 'Camera', Body: CameraLane, curvesOf: 'shot' },
  BEATS,
  {
    id: 'markers',
    label: 'Markers',
    Body: MarkerLane,
    commands: ['showMarkers'],
    isShown: ({ markers }) => markers.length > 0,
  },
  {
    id: 'tracks',
    label: 'Tracks',
    Body: TrackLane,
    commands: ['importTrack'],
    isShown: ({ tracks }) => tracks.length > 0,
  },
  { id: 'cues', label: 'Cues', Body: CueLane, commands: ['suggestNotes'], curvesOf: 'cue' },
  { id: 'mix', label: 'Mix', Body: MixLane, commands: ['showMixer'] },
  CURVE,
];

/** The list of layers needs the room, and keeps only what its clips are timed against. */
const OVER_LAYERS = ['shots', 'markers'];

/** When the curves of a selection have the panel, they keep only the lane that it is on. */
export function lanesFor(piece: Piece, curvesOf: Selected['kind'] | false, listsLayers: boolean): readonly Lane[] {
  if (curvesOf) return [LANES.find((lane) => lane.curvesOf === curvesOf) ?? BEATS, CURVE];
  return LANES.filter(({ id, isShown }) => (!listsLayers || OVER_LAYERS.includes(id)) && (isShown?.(piece) ?? true));
}
