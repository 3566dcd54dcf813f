import { Vector3 } from 'three';
import type { Point } from '../../../basics/math/affine';
import { createRandom } from '../../../basics/math/random';
import { mix } from '../../../basics/math/scalar';
import type { BirdPose } from './flight';
import type { BirdKind } from './kinds';

/** One touch of the brush, which lands at `from`, bows out through `by` and lifts at `to`. */
interface Touch<Place> {
  readonly from: Place;
  readonly by: Place;
  readonly to: Place;
  /** Half its width where it is pressed hardest. */
  readonly radius: number;
  /** How far along that is, from 0 to 1. */
  readonly belly: number;
  readonly density: number;
  readonly dryness: number;
}

export type Dab = Touch<Point> & { readonly grain: number };

/** Ahead, up and to the bird's side, in wingspans. */
type Joint = readonly [ahead: number, up: number, out: number];

const PRIMARIES = 5;
const SECONDARIES = 4;
export const MOST_DABS = 2 * (2 + PRIMARIES + SECONDARIES) + 8;

/** A gliding bird leans its back toward us, or its wings would be edge on. */
const GLIDING_LEAN = 0.95;
const LOOK_DOWN = 0.16;

function between(from: Joint, to: Joint, share: number, ahead = 0, up = 0): Joint {
  return [mix(from[0], to[0], share) + ahead, mix(from[1], to[1], share) + up, mix(from[2], to[2], share)];
}

function wingTouches({ chord, sweep, arm }: BirdKind, { phase, effort }: BirdPose, side: number): Touch<Joint>[] {
  // The downstroke takes longer than the recovery, and the hand trails the arm like a whip.
  const beat = phase + 0.3 * Math.sin(phase);
  const armAngle = mix(0.3, 0.25 + 0.68 * Math.sin(beat), effort);
  const handAngle = mix(-0.08, 0.08 + 0.92 * Math.sin(beat - 0.8), effort);
  const folded = effort * (0.5 + 0.5 * Math.cos(beat)) ** 2;
  const reach = (from: Joint, length: number, raised: number, swept: number): Joint => [
    from[0] - length * Math.sin(swept),
    from[1] + length * Math.cos(swept) * Math.sin(raised),
    from[2] + length * Math.cos(swept) * Math.cos(raised) * side,
  ];
  const shoulder: Joint = [0.045, 0.012, 0.012 * side];
  const wrist = reach(shoulder, 0.5 * arm, armAngle, -0.2 - 0.15 * folded);
  const hand = 0.52 * (1 - arm);
  const handSweep = sweep + 0.45 * folded;
  const tip = reach(wrist, hand, handAngle, handSweep);

  const primaries = Array.from({ length: PRIMARIES }, (_, feather): Touch<Joint> => {
    const fan = (feather + 1) / PRIMARIES;
    const from = between(wrist, tip, 0.2 * (1 - fan), -0.012);
    const length = mix(0.78 * hand, chord, fan ** 0.8);
    const to = reach(from, length, mix(handAngle, armAngle, 0.4 * fan), mix(handSweep, 1.15, fan ** 1.4));
    return {
      from,
      by: between(from, to, 0.5, 0.008),
      to,
      radius: 0.017,
      belly: 0.5,
      density: mix(0.9, 0.42, fan),
      dryness: 0.7,
    };
  });
  const secondaries = Array.from({ length: SECONDARIES }, (_, feather): Touch<Joint> => {
    const from = between(wrist, shoulder, (feather + 0.4) / SECONDARIES);
    const to = reach(from, chord, armAngle, 1.3 + 0.07 * feather);
    return {
      from,
      by: between(from, to, 0.5, 0, 0.008),
      to,
      radius: 0.066 * arm,
      belly: 0.4,
      density: 0.34,
      dryness: 1,
    };
  });
  return [
    {
      from: between(shoulder, wrist, -0.1),
      by: between(shoulder, wrist, 0.5, -0.012),
      to: between(wrist, tip, 0.12),
      radius: 0.02,
      belly: 0.55,
      density: 0.9,
      dryness: 0.4,
    },
    {
      from: between(shoulder, wrist, 0.88),
      by: between(wrist, tip, 0.45, 0.018, 0.008),
      to: tip,
      radius: 0.017,
      belly: 0.25,
      density: 1.25,
      dryness: 0.45,
    },
    ...primaries,
    ...secondaries,
  ];
}

function bodyTouches({ girth, neck, beak, tail, fork, legs }: BirdKind, { phase, effort }: BirdPose): Touch<Joint>[] {
  // The head holds its level while the body rises and falls.
  const nod = 0.02 * effort * Math.sin(phase);
  const head: Joint = [0.1 + neck, 0.018 + nod, 0];
  const ahead = (length: number, up = 0): Joint => between(head, head, 0, length, up);
  const line = (from: Joint, to: Joint, bow = 0): Pick<Touch<Joint>, 'from' | 'by' | 'to'> => ({
    from,
    by: between(from, to, 0.5, 0, bow),
    to,
  });
  const pair = (make: (side: number) => Touch<Joint>): Touch<Joint>[] => [make(1), make(-0.85)];
  return [
    { ...line([0.125, 0, 0], [-0.21, -0.008, 0], -0.016), radius: girth, belly: 0.36, density: 0.8, dryness: 0.55 },
    {
      ...line([0.02, -0.012, 0], ahead(0.02), -0.05 * neck),
      radius: 0.42 * girth,
      belly: 0.2,
      density: 1.1,
      dryness: 0.1,
    },
    {
      ...line(ahead(-0.045, -0.004), ahead(0.035)),
      radius: 0.02 - 0.025 * neck,
      belly: 0.55,
      density: 1.3,
      dryness: 0,
    },
    { ...line(ahead(0.005), ahead(0.02 + beak, -0.008)), radius: 0.007, belly: 0.2, density: 1.2, dryness: 0 },
    ...pair((side) => ({
      ...line([-0.1, 0, 0], [-0.13 - tail * Math.abs(side), -nod, side * fork]),
      radius: 0.018 - 0.02 * tail,
      belly: 0.3,
      density: 0.95,
      dryness: 0.6,
    })),
    ...(legs
      ? pair((side) => ({
          ...line([-0.09, -0.025, 0], [-0.1 - legs * Math.abs(side), -0.05 - nod + 0.008 * side, 0.012 * side], -0.006),
          radius: 0.0045,
          belly: 0.4,
          density: 1.2,
          dryness: 0.2,
        }))
      : []),
  ];
}

/** From the bird's own space onto the paper. */
function projection({ away, lean }: BirdKind, { at, span, heading, bank, effort }: BirdPose): (joint: Joint) => Point {
  const across = new Vector3(1, 0, 0);
  const ahead = new Vector3(heading[0], 0.6 * heading[1] + 0.1, away).normalize();
  const leaning = (mix(GLIDING_LEAN, lean, effort) * heading[0]) / (1 + away * away * 0.6);
  const out = new Vector3(0, -1, 0)
    .cross(ahead)
    .normalize()
    .applyAxisAngle(ahead, bank + leaning);
  const up = ahead.clone().cross(out);
  for (const axis of [ahead, out, up]) axis.applyAxisAngle(across, LOOK_DOWN);
  return ([a, u, o]) => [
    at[0] + span * (a * ahead.x + u * up.x + o * out.x),
    at[1] + span * (a * ahead.y + u * up.y + o * out.y),
  ];
}

/** The strokes that paint a bird, in mark space. No two are pressed alike, so its wings never mirror each other. */
export function figureOf(kind: BirdKind, pose: BirdPose): Dab[] {
  const random = createRandom(pose.seed);
  const project = projection(kind, pose);
  const wing = (side: number): Touch<Joint>[] => {
    // The further wing is the paler.
    const paling = 0.82 - 0.18 * side * pose.heading[0];
    return wingTouches(kind, pose, side).map((touch) => ({ ...touch, density: touch.density * paling }));
  };
  return [...bodyTouches(kind, pose), ...wing(1), ...wing(-1)].map((touch) => ({
    ...touch,
    from: project(touch.from),
    by: project(touch.by),
    to: project(between(touch.from, touch.to, random(0.94, 1.08))),
    radius: touch.radius * pose.span * random(0.85, 1.15),
    density: touch.density * pose.tone * random(0.85, 1.15),
    grain: random(),
  }));
}
