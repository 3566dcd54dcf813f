import { boundsOf, type Point, type Rect } from '../../math/affine';
import { noise1 } from '../../math/noise';
import { createRandom, type Random } from '../../math/random';
import { clamp, mix } from '../../math/scalar';
import type { BeatFacts } from '../gesture';
import { type Form, formOf } from './forms';
import type { WashSpecs } from './params';

/** One sweep of the brush across the form, in mark units. */
export interface Pass {
  readonly fromX: number;
  readonly toX: number;
  readonly y: number;
  /** Half the brush's width. */
  readonly radius: number;
  /** How far its end lies below its start, and its middle below both. */
  readonly slant: number;
  readonly sag: number;
  /** The beat's progress as it lands and as it lifts. */
  readonly lands: number;
  readonly lifts: number;
  /** How soon it runs dry, and how strong its ink is, each about 1. */
  readonly thirst: number;
  readonly tone: number;
  /** Where it reads its noise. */
  readonly lane: number;
}

export interface Plan extends Form {
  readonly box: Rect;
  readonly passes: readonly Pass[];
}

/** The depth that each pass adds, and the brush's width against that. */
const PASS_DEPTH = { free: 0.105, traced: 0.17 };
const OVERLAP = { free: 1.45, traced: 1.7 };

function planPasses({ isTraced }: Form, [left, top, right, bottom]: Rect, random: Random): Pass[] {
  const manner = isTraced ? 'traced' : 'free';
  const count = Math.max(isTraced ? 1 : 2, Math.round((bottom - top) / PASS_DEPTH[manner]));
  const depth = (bottom - top) / (isTraced ? count : count + OVERLAP.free - 1);
  const radius = (depth * OVERLAP[manner]) / 2;
  const [heading, longest] = [random() < 0.7 ? 0 : 1, Math.floor(random(0, 2))];
  const [slant, sag] = [random(-0.25, 0.15) * depth, random(-0.2, 0.2) * depth];
  return Array.from({ length: count }, (_, index) => {
    const inset = (most: number): number => (isTraced ? -0.01 : index === longest ? 0 : random(0.03, most));
    const ends = [left + inset(0.16 + 0.06 * index), right - inset(0.12 + 0.06 * index)];
    const [fromX, toX] = (index + heading) % 2 ? ends.reverse() : ends;
    return {
      fromX,
      toX,
      y: top + (isTraced ? depth / 2 : radius) + index * depth,
      radius,
      slant: Math.sign(toX - fromX) * (slant + random(-0.1, 0.1) * depth),
      sag: sag + random(-0.08, 0.08) * depth,
      lands: index / count,
      lifts: (index + 1) / count,
      thirst: random(0.8, 1.2),
      tone: random(0.85, 1.15),
      lane: random(0, 6e4),
    };
  });
}

/** The form and the brush's way back and forth down it. */
export function planWash({ params, seed }: Pick<BeatFacts<WashSpecs>, 'params' | 'seed'>): Plan {
  const random = createRandom(seed);
  const form = formOf(params, random);
  const box = boundsOf(form.outlines.flat());
  return { ...form, box, passes: planPasses(form, box, random) };
}

/** The height of the brush's centre, `along` a pass from 0 to 1. */
export function centreAt({ y, slant, sag, radius, lane }: Pass, along: number): number {
  return y + slant * (along - 0.5) + sag * (4 * along * (1 - along) - 0.6) + 0.1 * radius * noise1(lane + 3.3 * along);
}

/** The share of a pass's time gone by the time it is `along`: the hand slows to turn at either end. */
export function timeAlong(along: number): number {
  return Math.acos(1 - 2 * clamp(along)) / Math.PI;
}

/** Where the brush is at some progress, and how far along its pass. */
export function brushAt({ passes }: Plan, progress: number): { point: Point; along: number } {
  const pass = passes[Math.min(passes.length - 1, Math.floor(progress * passes.length))];
  const along = (1 - Math.cos((Math.PI * (progress - pass.lands)) / (pass.lifts - pass.lands))) / 2;
  const { 0: first, [passes.length - 1]: last } = passes;
  return { point: [mix(pass.fromX, pass.toX, along), mix(first.y, last.y, progress)], along };
}
