import { clamp } from '../../../basics/math/scalar';
import type { PlannedMaster } from '../score/plan';
import type { Waveform } from '../tracks/Recording';
import { toDecibels, toGain } from '../units';
import { compress, GENTLE, limit, type Limiter, QUICK } from './dynamics';
import { integratedLoudness } from './loudness';
import { HOP_FRAMES, HOP_SECONDS, type Levels } from './measure';

/** Compression starts this far above the piece's own loudness, so it acts alike at any level. */
const THRESHOLD_LU = 4;
/** Sound quieter than the first of these is left alone. Above the second it is raised all the way to the target. */
const NEAR_SILENCE_LUFS = [-56, -46] as const;
/** How much harder each limiter may be driven to make up for what it takes. The second is for when the first falls short. */
const MOST_DRIVE_DECIBELS = { gentle: 6, quick: 18 };
/** A mix this near its target is on it, and stays within 0.5 LU once it is encoded. */
const ON_TARGET_LU = 0.3;
const TOLERANCE_LU = 0.02;
const MOST_ATTEMPTS = 12;
const HOPS_PER_PEAK = 4;

export interface Mastering {
  /** The whole chain as one gain at each edge of a hop, joined by straight lines. */
  readonly gains: Float32Array;
  /** In decibels. */
  readonly makeUpGain: number;
  /** If the whole mix stays under its target: its peaks stand too high, or it is all but silent. */
  readonly shortfall?: { readonly target: number; readonly loudness: number; readonly cause: 'peaks' | 'quiet' };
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
  const withGain = (makeUpGain: number, limiter: Limiter): Mastering => ({
    gains: limit(shaped, levels, toGain(makeUpGain), limiter),
    makeUpGain,
    unlimitedPeak: highestPeak(levels, shaped, makeUpGain),
  });
  const natural = integratedLoudness(power, shaped);
  const target = master.loudness;
  if (target === undefined || natural === -Infinity) return withGain(master.fixedGain, GENTLE);
  if (natural <= NEAR_SILENCE_LUFS[0]) {
    return { ...withGain(master.fixedGain, GENTLE), shortfall: { target, loudness: natural, cause: 'quiet' } };
  }

  const aim = reachable(target, natural);
  compress(shaped, power, natural + THRESHOLD_LU, master.compression);
  const unlimited = aim - integratedLoudness(power, shaped);

  // Limiting takes back some of each decibel, so step by the slope that the last two attempts showed.
  function drive(limiter: Limiter, mostDecibels: number): [attempt: Mastering, missing: number] {
    let attempt = withGain(unlimited, limiter);
    let missing = aim - integratedLoudness(power, attempt.gains);
    for (let count = 1, slope = 1; count < MOST_ATTEMPTS && Math.abs(missing) > TOLERANCE_LU; count++) {
      const gain = Math.min(attempt.makeUpGain + missing / slope, unlimited + mostDecibels);
      if (gain === attempt.makeUpGain) break;
      const next = withGain(gain, limiter);
      const nextMissing = aim - integratedLoudness(power, next.gains);
      slope = clamp((missing - nextMissing) / (gain - attempt.makeUpGain), 0.1, 1);
      [attempt, missing] = [next, nextMissing];
    }
    return [attempt, missing];
  }
  const gently = drive(GENTLE, MOST_DRIVE_DECIBELS.gentle);
  const [mastering, missing] = gently[1] > TOLERANCE_LU ? drive(QUICK, MOST_DRIVE_DECIBELS.quick) : gently;
  const loudness = aim - missing;
  if (target - loudness <= ON_TARGET_LU) return mastering;
  return { ...mastering, shortfall: { target, loudness, cause: missing > target - aim ? 'peaks' : 'quiet' } };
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
