// Importing this lets a beat's values follow the loudness of tracks.
import { declareMeter } from '../../../scene/loudness';
import { measureLoudness } from './measureLoudness';

declareMeter(measureLoudness);
