import * as icons from 'lucide-react';
import { defineCommands } from '../../base/commands/command';
import { select } from '../../base/selection/selection';
import { importTrack, suggestMelody, tapMarker } from './actions';

export const SCORE_COMMANDS = defineCommands({
  suggestNotes: { label: 'Suggest Notes', section: 'sound/add', icon: icons.Music2, run: suggestMelody },
  importTrack: {
    label: 'Import Track…',
    section: 'sound/add',
    icon: icons.FileAudio,
    keys: ['Mod+I'],
    run: importTrack,
  },
  tapMarker: { label: 'Add Marker', section: 'sound/markers', icon: icons.MapPin, keys: ['M'], run: tapMarker },
  showMarkers: {
    label: 'Markers and Tempo',
    section: 'sound/markers',
    icon: icons.Metronome,
    run: () => select({ kind: 'markers' }),
  },
  showMixer: {
    label: 'Mixer',
    section: 'sound/mixer',
    icon: icons.SlidersHorizontal,
    run: () => select({ kind: 'mixer' }),
  },
});
