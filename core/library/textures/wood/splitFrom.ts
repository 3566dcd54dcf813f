import { noise1 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { lit } from '../colour/hsl';
import type { Line } from '../drawing/Drawing';
import { beside, line } from '../drawing/marks';
import type { Timber } from './Cut';

/** A drying crack along a course: jagged, widest part of the way along, and closed at both ends. */
export function splitFrom(random: Random, course: readonly number[], width: number, timber: Timber): Line {
  const [phase, skew, born] = [random(0, 9999), random(0.5, 1.1), random(0.7, 0.85)];
  const last = course.length / 2 - 1;
  const opening = Array.from({ length: last + 1 }, (_, i) => Math.sin(Math.PI * (i / last) ** skew));
  const points = beside(
    course,
    (i) => Math.min(1.6, 0.5 * width) * (noise1(phase + i / 3) + 0.5 * noise1(phase + 1.7 * i)),
  );
  const pressures = opening.map(
    (open, i) => 0.04 + open ** 1.4 * (1 + 0.3 * noise1(phase + 99 + i / 5) + 0.3 * noise1(phase + 2.3 * i)),
  );
  return line(points, width, lit(timber.dark, 0.5), 0.92, [born, 1], pressures);
}
