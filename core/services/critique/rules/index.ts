import type { Rule } from '../rule';
import { barePaper } from './barePaper';
import { buriedMelody } from './buriedMelody';
import { cameraPush } from './cameraPush';
import { cameraSpeed } from './cameraSpeed';
import { crowdedSettling } from './crowdedSettling';
import { cueSync } from './cueSync';
import { darkEnding } from './darkEnding';
import { loudness } from './loudness';
import { missingBreath } from './missingBreath';
import { overlappingGestures } from './overlappingGestures';
import { peak } from './peak';
import { puppetFlips } from './puppetFlips';
import { puppetStretch } from './puppetStretch';
import { quietEdges } from './quietEdges';
import { tail } from './tail';
import { valueHierarchy } from './valueHierarchy';
import { vermilionCount } from './vermilionCount';
import { vermilionShare } from './vermilionShare';

export const RULES: readonly Rule[] = [
  barePaper,
  vermilionShare,
  vermilionCount,
  valueHierarchy,
  quietEdges,
  overlappingGestures,
  missingBreath,
  crowdedSettling,
  cameraSpeed,
  cameraPush,
  darkEnding,
  puppetFlips,
  puppetStretch,
  cueSync,
  loudness,
  peak,
  tail,
  buriedMelody,
];
