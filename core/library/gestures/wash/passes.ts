import { boundsOf, type Point, type Rect } from '../../../basics/math/affine';
import { createRandom, type Random } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import type { Pass } from '../../../materials/brush/pass';
import type { BeatFacts } from '../../../scene/behaviour';
import { type Form, formOf } from './forms';
import type { WashSpecs } from './params';

export interface WashPlan extends Form {
  readonly box: Rect;
  readonly passes: readonly Pass[];
}

/** How much of a traced form each pass covers, and the brush's width against that. */
const PASS_DEPTH = 0.17;
const OVERLAP = 1.55;
/** The share of a pass's time after which the hand makes for the next. */
const LIFTS_AT = 0.75;

type Course = Pick<Pass, 'fromX' | 'toX' | 'y' | 'radius'>;

/** Back and forth from edge to edge. */
function fillingCourses([left, top, right, bottom]: Rect): Course[] {
  const count = Math.max(1, Math.round((bottom - top) / PASS_DEPTH));
  const depth = (bottom - top) / count;
  const radius = (OVERLAP * Math.max(depth, PASS_DEPTH / 2)) / 2;
  return Array.from({ length: count }, (_, index) => {
    const [fromX, toX] = index % 2 ? [right + 0.01, left - 0.01] : [left - 0.01, right + 0.01];
    return { fromX, toX, y: top + (index + 0.5) * depth, radius };
  });
}

/** One long sweep of the whole brush, a shorter one below it, and a sliver from its edge. */
function bandCourses([left, top, right, bottom]: Rect, random: Random): Course[] {
  const depth = bottom - top;
  const [from, to] = random() < 0.7 ? [left, right] : [right, left];
  const course = (start: number, end: number, down: number, radius: number): Course => ({
    fromX: mix(from, to, start),
    toX: mix(from, to, end),
    y: top + down * depth,
    radius: radius * depth,
  });
  const [lead, sliver] = [random(0.04, 0.2), random(0.15, 0.5)];
  return random() < 0.5
    ? [
        course(0, 1, 0.3, 0.31),
        course(lead, random(0.8, 0.98), 0.68, 0.25),
        course(sliver + 0.45, sliver - 0.1, 0.94, 0.075),
      ]
    : [course(lead, random(0.8, 0.92), 0.2, 0.21), course(0, 1, 0.59, 0.31), course(sliver, sliver + 0.5, 0.93, 0.08)];
}

function planPasses({ isTraced }: Form, box: Rect, random: Random): Pass[] {
  const courses = isTraced ? fillingCourses(box) : bandCourses(box, random);
  const [slant, sag] = [random(-0.03, 0.015), random(-0.018, 0.018)];
  const lengths = courses.map(({ fromX, toX }) => Math.abs(toX - fromX));
  const covered = (count: number): number => lengths.slice(0, count).reduce((sum, span) => sum + span, 0);
  return courses.map((course, index) => {
    const leeway = isTraced ? 4 * course.radius : lengths[index];
    return {
      ...course,
      slant: Math.sign(course.toX - course.fromX) * leeway * (slant + random(-0.012, 0.012)),
      sag: leeway * (sag + random(-0.008, 0.008)),
      lands: covered(index) / covered(courses.length),
      lifts: covered(index + 1) / covered(courses.length),
      thirst: random(0.8, 1.2),
      tone: random(0.85, 1.15),
      lane: random(0, 6e4),
    };
  });
}

/** The form and the brush's way back and forth down it. */
export function planWash({ params, seed }: Pick<BeatFacts<WashSpecs>, 'params' | 'seed'>): WashPlan {
  const random = createRandom(seed);
  const form = formOf(params, random);
  const box = boundsOf(form.outlines.flat());
  return { ...form, box, passes: planPasses(form, box, random) };
}

/** Where the brush is at some progress, and how far along its pass. Lifted, it moves to the next without a jump. */
export function brushAt({ passes }: WashPlan, progress: number): { point: Point; along: number } {
  const pass = passes.find(({ lifts }) => progress <= lifts) ?? passes[passes.length - 1];
  const next = passes[passes.indexOf(pass) + 1];
  const share = clamp((progress - pass.lands) / (pass.lifts - pass.lands));
  const along = (1 - Math.cos(Math.PI * share)) / 2;
  const lifted = next ? smoothstep(LIFTS_AT, 1, share) : 0;
  const { fromX, y } = next ?? pass;
  return { point: [mix(mix(pass.fromX, pass.toX, along), fromX, lifted), mix(pass.y, y, lifted)], along };
}
