import { clamp, length, mix, smoothstep } from '../../../basics/math/scalar';
import type { PathPoint } from '../../../basics/params/spec';
import type { BrushSample } from '../../../scene/painting';

/** Pressure under a pen at full force, which few hands reach. */
const FULL_FORCE = 1.3;
/** Sheet units a second, and the pressure of a hand that moves so. */
const SLOW = { speed: 0.1, pressure: 1.05 };
const FAST = { speed: 3, pressure: 0.52 };
/** Pointer events come unevenly, so speed is taken over this long on each side. */
const SPEED_SECONDS = 0.05;
/** Hairs take this many radii of travel to answer a change of speed. */
const LAG_RADII = 3;
/** The brush lifts over this many radii, or this share of a short stroke. */
const LIFT = { radii: 11, share: 0.45, pressure: 0.07 };

export function distancesAlong(points: readonly PathPoint[]): number[] {
  let covered = 0;
  return points.map(([x, y], i) => (covered += i && length(x - points[i - 1][0], y - points[i - 1][1])));
}

function speedAt(samples: readonly BrushSample[], distances: readonly number[], index: number): number {
  let [from, to] = [index, index];
  while (from > 0 && samples[index].seconds - samples[from].seconds < SPEED_SECONDS) from--;
  while (to < samples.length - 1 && samples[to].seconds - samples[index].seconds < SPEED_SECONDS) to++;
  return (distances[to] - distances[from]) / Math.max(samples[to].seconds - samples[from].seconds, 1e-3);
}

/** A slow hand presses and a fast one skims, and either lifts as it ends. */
function pressuresFromSpeed(samples: readonly BrushSample[], radius: number): number[] {
  const distances = distancesAlong(samples.map(({ x, y }) => [x, y]));
  const total = distances[distances.length - 1];
  const liftLength = Math.min(LIFT.radii * radius, LIFT.share * total);
  const pressureAt = (index: number): number => {
    const haste = clamp((speedAt(samples, distances, index) - SLOW.speed) / (FAST.speed - SLOW.speed));
    return mix(SLOW.pressure, FAST.pressure, haste ** 0.7);
  };
  // Every hand starts from rest, which taken at its word would give every stroke a tadpole's head.
  let held = mix(
    pressureAt(0),
    pressureAt(distances.findLastIndex((distance) => distance <= 2 * LAG_RADII * radius)),
    0.6,
  );
  return distances.map((distance, index) => {
    const step = index && distance - distances[index - 1];
    held = mix(pressureAt(index), held, Math.exp(-step / (LAG_RADII * radius)));
    const down = total < 2 * radius ? 1 : Math.sqrt(smoothstep(0, liftLength, total - distance));
    return mix(LIFT.pressure, held, down);
  });
}

/** Each sample with the pressure of a brush of that radius: the pen's, or else one from the hand's speed. */
export function pressedPoints(samples: readonly BrushSample[], radius: number): PathPoint[] {
  // A device that cannot measure force reports one value throughout.
  const isMeasured = samples.some(({ force }) => force !== samples[0].force);
  const pressures = isMeasured
    ? samples.map(({ force = 0 }) => FULL_FORCE * force ** 0.8)
    : pressuresFromSpeed(samples, radius);
  return samples.map(({ x, y }, index) => [x, y, pressures[index]]);
}
