import { transformRect } from '../../basics/math/affine';
import type { NumberSpec } from '../../basics/params/spec';
import { contactTable } from '../../basics/time/contactTable';
import { inkShader } from '../../engine/gpu/inkShader';
import { cellsToMark, createWetMark, fieldLevel } from '../../engine/marks/createWetMark';
import type { Mark } from '../../engine/marks/mark';
import type { BrushBake } from '../../materials/brush/bakeBrush';
import fragment from '../../materials/brush/brush.frag.glsl?raw';
import { TIMED_LEVELS } from '../../materials/brush/timedRuns';
import wetInk from '../../materials/water/wetInk.glsl?raw';
import wetSteps from '../../materials/water/wetSteps.glsl?raw';
import type { GestureSpecs } from '../../piece/declarations';

const SHADER = inkShader([wetInk, wetSteps, fragment]);
const SPREAD_SECONDS = 2.6;
/** Timed from each spot's own contact. */
export const DRY_SECONDS = 3.4;
/** In progress: covers the tip's soft edge, and the rounding of clocks and of the inverted curve. */
const CLOCK_SLACK = 0.008;

/** Draws a brush's bake, for any gesture with a `bleed`. */
export function createBrushMark<Specs extends GestureSpecs & { bleed: NumberSpec }>(baked: BrushBake): Mark<Specs> {
  const timedRuns = baked.timedRuns.map((piece) => ({ ...piece, rect: transformRect(cellsToMark(baked), piece.rect) }));
  const { cellsPerUnit } = baked;
  const mark = createWetMark<Specs>(baked, {
    shaderAt: () => SHADER,
    uniformsAt: ({ params, paper }) => ({
      bleed: params.bleed,
      tideLine: paper.tideLine,
      spreadSeconds: SPREAD_SECONDS,
      drySeconds: DRY_SECONDS,
    }),
  });
  return {
    ...mark,
    changedSince(moment, time, grid) {
      if (fieldLevel(cellsPerUnit, moment, grid) > TIMED_LEVELS) return undefined;
      const reachedAt = (seconds: number): number => contactTable(moment.curve).reachedBy(seconds / moment.duration);
      const earlier = Math.min(time, moment.time);
      const [begun, passed, dried] = [Math.max(time, moment.time), earlier, earlier - DRY_SECONDS].map(reachedAt);
      return timedRuns
        .filter(
          ({ from, to, isWet }) =>
            begun > from - CLOCK_SLACK && (isWet ? dried : passed) < Math.min(1, to + CLOCK_SLACK),
        )
        .map(({ rect }) => rect);
    },
  };
}
