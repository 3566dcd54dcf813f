import { LRUCache } from 'lru-cache';
import { createRandom } from '../../../basics/math/random';
import type { PathPoint, PathValue } from '../../../basics/params/spec';
import { fitLines, lineLength, type Polyline, polylinesOf, resample } from '../../../basics/paths/polylines';

const STEPS = 400;
const MOST_REMEMBERED = 64;

/** Level or dipping at first, then climbing away to one side. */
function seededArc(seed: number): PathPoint[] {
  const random = createRandom(seed);
  const side = random() < 0.5 ? -1 : 1;
  const [climb, sag, sway] = [random(0.1, 0.34), random(0.04, 0.13), random(-0.05, 0.05)];
  return [0, 0.25, 0.5, 0.75, 1].map((along) => [
    side * along,
    -climb * along + sag * Math.sin(Math.PI * along) + sway * Math.sin(2 * Math.PI * along),
  ]);
}

const courses = new LRUCache<string, Polyline[]>({
  max: MOST_REMEMBERED,
  memoMethod(key) {
    const [path, seed] = JSON.parse(key) as [PathValue, number];
    const given = fitLines(polylinesOf(path)).filter((line) => lineLength(line) > 1e-6);
    const lines = given.length ? given : fitLines(polylinesOf(seededArc(seed)));
    return lines.map((line) => resample(line, lineLength(line) / STEPS));
  },
});

/** The lines to fly along, in mark space, as evenly spaced points. A path that goes nowhere counts as empty. */
export function coursesOf(path: PathValue, seed: number): Polyline[] {
  return courses.memo(JSON.stringify([path, seed]));
}
