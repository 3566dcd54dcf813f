import { transformRect } from '../../../basics/math/affine';
import { contactTable } from '../../../basics/time/contactTable';
import { inkShader } from '../../../engine/gpu/inkShader';
import { cellsToMark, createWetMark, fieldLevel } from '../../../engine/marks/createWetMark';
import type { Mark } from '../../../engine/marks/mark';
import wetInk from '../../../materials/water/wetInk.glsl?raw';
import wetSteps from '../../../materials/water/wetSteps.glsl?raw';
import type { StrokeBake } from './bakeStroke';
import type { StrokeSpecs } from './params';
import { STIRRING_LEVELS } from './stirrings';
import fragment from './stroke.frag.glsl?raw';

const SHADER = inkShader([wetInk, wetSteps, fragment]);
const SPREAD_SECONDS = 2.6;
/** Timed from each spot's own contact. */
export const DRY_SECONDS = 3.4;
/** In progress: covers the tip's soft edge, and the rounding of clocks and of the inverted curve. */
const CLOCK_SLACK = 0.008;

export function createStrokeMark(baked: StrokeBake): Mark<StrokeSpecs> {
  const stirrings = baked.stirrings.map((piece) => ({ ...piece, rect: transformRect(cellsToMark(baked), piece.rect) }));
  const { cellsPerUnit } = baked;
  const mark = createWetMark<StrokeSpecs>(baked, {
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
      if (fieldLevel(cellsPerUnit, moment, grid) > STIRRING_LEVELS) return undefined;
      const reachedAt = (seconds: number): number => contactTable(moment.curve).reachedBy(seconds / moment.duration);
      const earlier = Math.min(time, moment.time);
      const [begun, passed, dried] = [Math.max(time, moment.time), earlier, earlier - DRY_SECONDS].map(reachedAt);
      return stirrings
        .filter(
          ({ from, to, isWet }) =>
            begun > from - CLOCK_SLACK && (isWet ? dried : passed) < Math.min(1, to + CLOCK_SLACK),
        )
        .map(({ rect }) => rect);
    },
  };
}
