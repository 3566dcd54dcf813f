import { clamp } from '../../../basics/math/scalar';
import { toGain } from '../units';
import { toLufs } from './loudness';
import { HOP_SECONDS, type Levels } from './measure';

const DETECTOR_SECONDS = 0.04;
const ATTACK_SECONDS = 0.03;
const RELEASE_SECONDS = 0.4;
const KNEE_DECIBELS = 6;

/** Lossy encoding raises peaks by up to half a decibel, and delivery allows -1.5. */
const CEILING = toGain(-2.5);
/** AAC swaps noisy treble for fresh noise, whose peaks fall elsewhere. They get room of this many times its RMS. */
const HISS_ROOM = 1.5;

export interface Limiter {
  /** Its gain ramps over twice this many hops, and one more. */
  readonly rampReach: number;
  /** How far it looks either way: its ramp, and the hop on each side of an edge. */
  readonly holdReach: number;
  readonly releaseSeconds: number;
}

export const GENTLE: Limiter = { rampReach: 2, holdReach: 4, releaseSeconds: 0.08 };
/** It takes the spike of a drum and spares its body, but would roughen a held note under about 40 Hz. */
export const QUICK: Limiter = { rampReach: 1, holdReach: 2, releaseSeconds: 0.015 };

function pullOver(seconds: number): number {
  return 1 - Math.exp(-HOP_SECONDS / seconds);
}

/** Multiplies the gains at the edges of hops by a soft-kneed compressor's. `threshold` is in LUFS. */
export function compress(gains: Float32Array, power: Float32Array, threshold: number, ratio: number): void {
  const [detectorPull, attackPull, releasePull] = [DETECTOR_SECONDS, ATTACK_SECONDS, RELEASE_SECONDS].map(pullOver);
  const kneeStart = threshold - KNEE_DECIBELS / 2;
  // Detecting backwards in time looks ahead, so the gain is already down when a strike lands.
  const detected = new Float32Array(gains.length);
  for (let hop = power.length - 1; hop >= 0; hop--) {
    detected[hop] = detected[hop + 1] + detectorPull * (power[hop] - detected[hop + 1]);
  }
  let reduction = 0;
  for (let edge = 0; edge < gains.length; edge++) {
    const over = Math.max(0, toLufs(detected[edge]) - kneeStart);
    const eased = over < KNEE_DECIBELS ? (over * over) / (2 * KNEE_DECIBELS) : over - KNEE_DECIBELS / 2;
    const wanted = eased * (1 - 1 / ratio);
    reduction += (edge === 0 ? 1 : wanted > reduction ? attackPull : releasePull) * (wanted - reduction);
    gains[edge] *= toGain(-reduction);
  }
}

/** The gains times `makeUp`, lowered smoothly wherever a true peak would pass the ceiling. It adds no delay. */
export function limit(
  gains: Float32Array,
  { peak, hiss }: Levels,
  makeUp: number,
  { rampReach, holdReach, releaseSeconds }: Limiter,
): Float32Array<ArrayBuffer> {
  const last = gains.length - 1;
  const allowed = new Float32Array(gains.length).fill(1);
  for (let hop = 0; hop < peak.length; hop++) {
    const coded = peak[hop] + HISS_ROOM * hiss[hop];
    const level = coded * makeUp * Math.max(gains[Math.max(0, hop - 1)], gains[hop], gains[hop + 1]);
    if (level <= CEILING) continue;
    for (let edge = Math.max(0, hop - holdReach); edge <= Math.min(last, hop + holdReach); edge++) {
      allowed[edge] = Math.min(allowed[edge], CEILING / level);
    }
  }
  const releasePull = pullOver(releaseSeconds);
  for (let edge = 1, level = allowed[0]; edge <= last; edge++) {
    allowed[edge] = level = Math.min(allowed[edge], level + releasePull * (1 - level));
  }
  const limited = new Float32Array(gains.length);
  for (let edge = 0; edge <= last; edge++) {
    let sum = 0;
    for (let near = edge - rampReach; near <= edge + rampReach; near++) sum += allowed[clamp(near, 0, last)];
    limited[edge] = (gains[edge] * makeUp * sum) / (2 * rampReach + 1);
  }
  return limited;
}
