import type { Voice } from '../../engine/sound/synthesis/voice';
import { breath } from './breath';
import { brush } from './brush';
import { flute } from './flute';
import { gong } from './gong';
import { pluck } from './pluck';
import { water } from './water';
import { wind } from './wind';

export const VOICES: Readonly<Record<string, Voice>> = { breath, water, brush, wind, flute, pluck, gong };
