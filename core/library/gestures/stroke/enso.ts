import { noise1 } from '../../../basics/math/noise';
import { pick, type Random } from '../../../basics/math/random';
import { radians, smoothstep, TAU } from '../../../basics/math/scalar';
import type { PathPoint } from '../../../basics/params/spec';
import { keyedValue } from '../../../basics/time/keys';

const POINTS = 48;
/** Where the brush lands, clockwise from three o'clock. Most hands start low on the left. */
const LANDINGS = [112, 112, 128, 150, 205, 250, 285];
/** Pressure at even steps round the circle: a second breath, a steady fade, and a late swell. */
const PRESSURES = [
  [0.98, 1, 0.8, 0.66, 0.56, 0.66, 0.86, 0.8, 0.6, 0.36, 0.04],
  [1, 1.02, 0.9, 0.82, 0.78, 0.74, 0.66, 0.58, 0.48, 0.32, 0.04],
  [0.92, 0.86, 0.6, 0.48, 0.56, 0.74, 0.94, 0.98, 0.8, 0.46, 0.05],
];

/** One breath of a circle: a little oval, wobbling, and falling inside or outside its own beginning. */
export function ensoPoints(openingDegrees: number, random: Random): PathPoint[] {
  const landing = radians(pick(random, LANDINGS) + random(-10, 10));
  const pressures = pick(random, PRESSURES).map((value, step, all) => ({
    time: step / (all.length - 1),
    value: value * random(0.94, 1.06),
  }));
  const sweep = TAU - radians(openingDegrees);
  const [oval, ovalAngle, spiral, lane] = [random(0.015, 0.035), random(0, TAU), random(-0.13, 0.02), random(0, 999)];
  return Array.from({ length: POINTS + 1 }, (_, step): PathPoint => {
    const share = step / POINTS;
    const angle = landing + share * sweep;
    const tuck = 0.035 * smoothstep(0.05, 0, share);
    const wobble = 0.026 * noise1(lane + share * 5) + 0.005 * noise1(lane + 50 + share * 14);
    const radius = 1 + spiral * share * share + oval * Math.cos(2 * angle + ovalAngle) + wobble - tuck;
    return [radius * Math.cos(angle), radius * Math.sin(angle), keyedValue(pressures, share)];
  });
}
