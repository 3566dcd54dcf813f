import type { Lane } from '../lane';
import { BeatLane } from './BeatLane';
import { CueLane } from './CueLane';
import { CurveLane } from './CurveLane';
import { MarkerLane } from './MarkerLane';
import { MixLane } from './MixLane';
import { ShotLane } from './ShotLane';
import { TrackLane } from './TrackLane';

/** From the top down. */
export const LANES: readonly Lane[] = [
  { id: 'shots', label: 'Shots', Body: ShotLane, commands: ['addShot'] },
  {
    id: 'markers',
    label: 'Markers',
    Body: MarkerLane,
    commands: ['showMarkers'],
    isShown: ({ markers }) => markers.length > 0,
  },
  { id: 'beats', label: 'Beats', Body: BeatLane },
  {
    id: 'tracks',
    label: 'Tracks',
    Body: TrackLane,
    commands: ['importTrack'],
    isShown: ({ tracks }) => tracks.length > 0,
  },
  { id: 'cues', label: 'Cues', Body: CueLane, commands: ['suggestNotes'] },
  { id: 'mix', label: 'Mix', Body: MixLane, commands: ['showMixer'] },
  { id: 'curve', label: 'Curve', Body: CurveLane },
];
