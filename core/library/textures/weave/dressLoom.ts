import type { Random } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import { Walker } from '../../../materials/brush/Walker';
import { loopNoise, tileNoise } from '../drawing/noise';
import { modulo, nearestOffset, WORLD_SIDE } from '../drawing/world';
import type { TextureInput } from '../texture';
import type { WeaveSpecs } from './params';
import { type Pattern, PATTERNS } from './patterns';

const USUAL = { irregularity: 0.08, spacing: 0.05, tension: 0.02 };
export const WARP_STRUNG_BY = 0.22;
/** The share of the growth that the shuttle takes to cross the cloth. */
const PICK_SHARE = 0.1;

/** A thread, known at each of its crossings. */
export interface Thread {
  /** Where it lies across the cloth. */
  readonly places: Float32Array;
  readonly widths: Float32Array;
  /** Its dye, from darker (-1) to paler (1). */
  readonly shades: Float32Array;
  /** 1 where it is on top, and 0 where it is beneath. */
  readonly lifts: Float32Array;
  /** When it reaches its first edge and its second. */
  readonly laid: readonly [number, number];
}

/** The warp, which runs down the picture, or the weft, which runs across it. */
export interface ThreadSet {
  readonly isWarp: boolean;
  readonly threads: readonly Thread[];
  /** The mean distance between its threads, and between the crossings along each. */
  readonly pitch: number;
  readonly step: number;
  readonly length: number;
  /** The width of a flawless thread. */
  readonly width: number;
  readonly float: number;
}

/** The tangent of the angle at which fibres wind round the yarn. */
export function fibreSlant(twist: number): number {
  return mix(0.03, 0.8, twist);
}

/** A value between crossings, along a spline that closes on itself. */
export function along(values: Float32Array, crossing: number): number {
  const count = values.length;
  const whole = Math.floor(crossing);
  const t = crossing - whole;
  const i = modulo(whole - 1, count);
  const a = values[i];
  const b = values[(i + 1) % count];
  const c = values[(i + 2) % count];
  const d = values[(i + 3) % count];
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A walk across the cloth, eased so that it ends where it began and strays by about 1. */
function wander(random: Random, crossings: number): number[] {
  const gait = { turn: random(0.1, 0.3), stride: 4, tremor: 0 };
  const { points } = new Walker(random, gait, 0, 0, 0).walk(1, crossings);
  const strays = Array.from({ length: crossings }, (_, i) => points[2 * i + 1] - (points.at(-1)! * i) / crossings);
  const mean = strays.reduce((sum, stray) => sum + stray) / crossings;
  const most = Math.max(1e-6, ...strays.map((stray) => Math.abs(stray - mean)));
  return strays.map((stray) => (stray - mean) / most);
}

/** How much thicker slubs make a thread at each crossing. */
function slubsAlong(random: Random, crossings: number, amount: number): Float32Array {
  const swell = new Float32Array(crossings);
  for (let slub = 0; slub < crossings / 16; slub++) {
    const [chance, at, reach, size] = [random(), random(0, crossings), random(2.5, 8), random(0.35, 1)];
    if (chance >= 0.4 * amount) continue;
    for (let i = 0; i < crossings; i++)
      swell[i] = Math.max(swell[i], size * smoothstep(reach, 0, Math.abs(nearestOffset(i - at, crossings))));
  }
  return swell;
}

function layThreads(
  { params, world, stream }: TextureInput<WeaveSpecs>,
  isWarp: boolean,
  count: number,
  crossings: number,
): ThreadSet {
  const pattern: Pattern = PATTERNS[params.pattern];
  const random = stream(isWarp ? 'warp' : 'weft');
  const [breadth, length] = isWarp ? [world.width, world.height] : [world.height, world.width];
  const pitch = breadth / count;
  const float = pattern.floats[isWarp ? 0 : 1];
  // Long floats spread, and squeeze the threads that bind them.
  const spread = 1 + 0.075 * (float - pattern.floats[isWarp ? 1 : 0]);
  const width = pitch * mix(0.52, 1.02, params.thickness) * spread;
  const flaw = params.irregularity / USUAL.irregularity;
  const spin = Math.sqrt(flaw);
  // Neighbours bend together, as they must in a fine cloth if they are not to cross.
  const ownBend = Math.min(0.5 * params.bend, 0.16 * pitch);
  const drift = tileNoise(random, { width: count, height: crossings }, 170 / pitch, 110 / pitch);
  const batch = loopNoise(random, count, 3.5);

  const threads = Array.from({ length: count }, (_, index): Thread => {
    const pairing = pattern.bundle > 1 ? (index % 2 ? -0.5 : 0.5) * Math.max(0.06, 1 - width / pitch) : 0;
    const place = (index + 0.5 + pairing + (random(-1, 1) * USUAL.spacing * flaw) / 2) * pitch;
    const tension = random(-1, 1) * USUAL.tension * flaw;
    const [gauge, dye] = [random(-1, 1), 0.3 * random(-1, 1) + 0.16 * batch(index)];
    const [slow, quick, streak] = [11, 2.6, 7].map((feature) => loopNoise(random, crossings, feature));
    const strays = wander(random, crossings);
    const swell = slubsAlong(random, crossings, params.slubs * (isWarp ? 0.6 : 1));
    const each = (value: (crossing: number) => number): Float32Array => {
      const values = new Float32Array(crossings);
      for (let i = 0; i < crossings; i++) values[i] = value(i);
      return values;
    };
    const start = isWarp
      ? (index / count) * (WARP_STRUNG_BY - PICK_SHARE)
      : mix(WARP_STRUNG_BY, 0.97 - PICK_SHARE, index / count);
    return {
      places: each((i) => place + ownBend * strays[i] + (params.bend - ownBend) * 1.6 * drift(index, i)),
      widths: each(
        (i) => width * (1 - tension + spin * (0.1 * gauge + 0.15 * slow(i) + 0.07 * quick(i)) + 0.6 * swell[i]),
      ),
      shades: each((i) => clamp(spin * (dye + 0.36 * streak(i) + 0.14 * quick(i + 9)) + 0.4 * swell[i], -1, 1)),
      lifts: each((i) => +(isWarp ? pattern.isWarpOver(index, i) : !pattern.isWarpOver(i, index))),
      laid: !isWarp && index % 2 ? [start + PICK_SHARE, start] : [start, start + PICK_SHARE],
    };
  });
  makeRoom(threads, breadth);
  return { isWarp, threads, pitch, step: length / crossings, length, width, float };
}

/** A thick thread shoulders its neighbours aside, and they close in on a thin one. */
function makeRoom(threads: readonly Thread[], breadth: number): void {
  for (const [index, { places }] of threads.entries()) {
    const [farBefore, before, after, farAfter] = [-2, -1, 1, 2].map(
      (offset) => threads[modulo(index + offset, threads.length)].widths,
    );
    const most = (0.3 * breadth) / threads.length;
    for (let i = 0; i < places.length; i++)
      places[i] += clamp(0.3 * (before[i] - after[i]) + 0.15 * (farBefore[i] - farAfter[i]), -most, most);
  }
}

/** The warp and the weft, each a whole number of repeats so that the cloth tiles. */
export function dressLoom(input: TextureInput<WeaveSpecs>): readonly [warp: ThreadSet, weft: ThreadSet] {
  const { params, world } = input;
  const { repeat } = PATTERNS[params.pattern];
  const [columns, rows] = [world.width, world.height].map(
    (side) => repeat * Math.max(1, Math.round((params.density * side) / WORLD_SIDE / repeat)),
  );
  return [layThreads(input, true, columns, rows), layThreads(input, false, rows, columns)];
}
