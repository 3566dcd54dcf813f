import { type Bezier, clamp, VERBS, type VerbName } from '@moyun/core';

const FIT_SAMPLES = 24;
const FINEST_FIT_STEP = 0.002;
const STRAIGHT: Bezier = [1 / 3, 1 / 3, 2 / 3, 2 / 3];

const fitted = new Map<VerbName, Bezier>();

function misfit(verb: VerbName, [x1, y1, x2, y2]: Bezier): number {
  let sum = 0;
  for (let sample = 1; sample < FIT_SAMPLES; sample++) {
    const along = sample / FIT_SAMPLES;
    const cubic = (a: number, b: number): number =>
      3 * along * (1 - along) * ((1 - along) * a + along * b) + along ** 3;
    sum += (VERBS[verb].at(cubic(x1, x2)) - cubic(y1, y2)) ** 2;
  }
  return sum;
}

/** Nudges some of a Bézier's four numbers, in ever finer steps, for as long as that brings it nearer the verb. */
function improved(verb: VerbName, start: Bezier, free: readonly number[]): Bezier {
  let best = start;
  for (let step = 0.25; step > FINEST_FIT_STEP;) {
    const from = best;
    const nudged = free.flatMap((index) =>
      [-step, step].map((nudge) => from.with(index, clamp(from[index] + nudge)) as unknown as Bezier),
    );
    best = nudged.reduce((a, b) => (misfit(verb, b) < misfit(verb, a) - 1e-7 ? b : a), from);
    if (best === from) step /= 2;
  }
  return best;
}

/** The Bézier nearest to a verb, so that taking hold of a handle does not make the curve jump. */
export function verbBezier(verb: VerbName): Bezier {
  // Heights alone give any cubic exactly, so they go first.
  const bezier = fitted.get(verb) ?? improved(verb, improved(verb, STRAIGHT, [1, 3]), [0, 1, 2, 3]);
  fitted.set(verb, bezier);
  return bezier;
}
