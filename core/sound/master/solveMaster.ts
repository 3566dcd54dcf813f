import { clamp } from '../../math/scalar';
import type { PlannedMaster } from '../score/plan';
import type { Waveform } from '../tracks/Recording';
import { toDecibels, toGain } from '../units';
import { compress, limit } from './dynamics';
import { integratedLoudness } from './loudness';
import { HOP_FRAMES, HOP_SECONDS, type Levels } from './measure';

/** Compression starts this far above the piece's own loudness, so it acts alike at any level. */
const THRESHOLD_LU = 4;
/** Sound quieter than the first of these is left alone. Above the second it is raised all the way to the target. */
const NEAR_SILENCE_LUFS = [-56, -46] as const;
/** How much harder the limiter may be driven to make up for what it takes. */
const MOST_DRIVE_DECIBELS = 18;
const TOLERANCE_LU = 0.02;
const MOST_ATTEMPTS = 12;
const HOPS_PER_PEAK = 4;

export interface Mastering {
  /** The whole chain as one gain at each edge of a hop, joined by straight lines. */
  readonly gains: Float32Array;
  /** In decibels. */
  readonly makeUpGain: number;
  /** The highest true peak on its way into the limiter. */
  readonly unlimitedPeak: { readonly decibels: number; readonly seconds: number };
}

export interface Meters {
  /** Integrated, in LUFS. Minus infinity for silence. */
  readonly loudness: number;
  /** In dBTP. Minus infinity for silence. */
  readonly truePeak: number;
  readonly overview: Waveform;
}

function closingFade(edges: number, { fadeFrames, silentFrame }: PlannedMaster): Float32Array {
  const silentEdge = Math.floor(silentFrame / HOP_FRAMES);
  const gains = new Float32Array(edges);
  for (let edge = 0; edge < edges; edge++) gains[edge] = clamp(((silentEdge - edge) * HOP_FRAMES) / fadeFrames);
  return gains;
}

/** The loudness to aim for, which falls short of the target where reaching it would only raise hiss. */
function reachable(target: number, natural: number): number {
  if (natural >= target) return target;
  const [floor, full] = NEAR_SILENCE_LUFS;
  return natural + (target - natural) * clamp((natural - floor) / (full - floor));
}

function highestPeak({ peak }: Levels, gains: Float32Array, makeUpGain: number): Mastering['unlimitedPeak'] {
  let top = 0;
  for (let hop = 1; hop < peak.length; hop++) if (peak[hop] * gains[hop] > peak[top] * gains[top]) top = hop;
  return { decibels: toDecibels(peak[top] * gains[top]) + makeUpGain, seconds: top * HOP_SECONDS };
}

/** Finds the gain over time that fades, compresses, makes up and limits a mix with these levels. */
export function solveMaster(levels: Levels, master: PlannedMaster): Mastering {
  const { power } = levels;
  const shaped = closingFade(power.length + 1, master);
  const withGain = (makeUpGain: number): Mastering => ({
    gains: limit(shaped, levels, toGain(makeUpGain)),
    makeUpGain,
    unlimitedPeak: highestPeak(levels, shaped, makeUpGain),
  });
  const natural = integratedLoudness(power, shaped);
  if (master.loudness === undefined || natural <= NEAR_SILENCE_LUFS[0]) return withGain(master.fixedGain);

  const aim = reachable(master.loudness, natural);
  compress(shaped, power, natural + THRESHOLD_LU, master.compression);
  const unlimited = aim - integratedLoudness(power, shaped);

  // Limiting takes back some of each decibel, so step by the slope that the last two attempts showed.
  let attempt = withGain(unlimited);
  let shortfall = aim - integratedLoudness(power, attempt.gains);
  for (let count = 1, slope = 1; count < MOST_ATTEMPTS && Math.abs(shortfall) > TOLERANCE_LU; count++) {
    const gain = Math.min(attempt.makeUpGain + shortfall / slope, unlimited + MOST_DRIVE_DECIBELS);
    if (gain === attempt.makeUpGain) break;
    const next = withGain(gain);
    const nextShortfall = aim - integratedLoudness(power, next.gains);
    slope = clamp((shortfall - nextShortfall) / (gain - attempt.makeUpGain), 0.1, 1);
    [attempt, shortfall] = [next, nextShortfall];
  }
  return attempt;
}

/** What meters would read of sound with these levels, under these gains. */
export function readMeters({ power, peak }: Levels, gains: Float32Array): Meters {
  const peaks = new Float32Array(Math.ceil(peak.length / HOPS_PER_PEAK));
  let highest = 0;
  for (let hop = 0; hop < peak.length; hop++) {
    const level = peak[hop] * Math.max(gains[hop], gains[hop + 1]);
    const step = Math.floor(hop / HOPS_PER_PEAK);
    peaks[step] = Math.max(peaks[step], level);
    highest = Math.max(highest, level);
  }
  return {
    loudness: integratedLoudness(power, gains),
    truePeak: toDecibels(highest),
    overview: { seconds: peak.length * HOP_SECONDS, peaksPerSecond: 1 / (HOPS_PER_PEAK * HOP_SECONDS), peaks },
  };
}
