import { type Affine, compose, unitToRect } from '../../../basics/math/affine';
import { createRandom, hashSeed, pick } from '../../../basics/math/random';
import type { BakeInput } from '../../../engine/marks/gesture';
import { PAPER_KINDS } from '../../../piece/papers';
import { COMPOSITIONS } from './compositions';
import { type LayerPlan, SketchFrame } from './compositions/composition';
import type { RidgesSpecs } from './params';
import { type DriedLayer, paintSketch } from './raster/paintSketch';
import { NOISE_SIDE } from './sketch/grain';
import { Sketch } from './sketch/Sketch';
import { airAt } from './viewpoint';

export interface RidgeLayer extends Omit<DriedLayer, 'region'>, Pick<LayerPlan, 'depth' | 'turn' | 'hasShore'> {
  /** Lays the unit square of its textures in mark space. */
  readonly toMark: Affine;
}

/** From far to near. */
export type RidgesBake = readonly RidgeLayer[];

/** Cells to a unit of mark space. Further layers are paler and softer, and need fewer. */
const CELLS = { near: 1440, middle: 1200, far: 1000, coarse: 230 };

export function bakeRidges({ params, seed, paper, aspect, detail }: BakeInput<RidgesSpecs>): RidgesBake {
  const frame = new SketchFrame(aspect, params.height);
  const bySeed = pick(createRandom(hashSeed(seed, 'composition')), Object.values(COMPOSITIONS));
  const composition = params.composition === 'any' ? bySeed : COMPOSITIONS[params.composition];
  const { thirst, tideLine } = PAPER_KINDS[paper];
  const unit = 1 / frame.pixelsPerUnit;

  return composition(frame, createRandom(seed)).map(({ depth, damp, turn, mirrored, hasShore, paint }, index) => {
    const sketch = new Sketch(hashSeed(seed, index), params);
    const offset = sketch.stream()(0, NOISE_SIDE);
    paint(sketch);
    const cells = CELLS[detail === 'coarse' ? 'coarse' : depth > 3 ? 'far' : depth > 1.5 ? 'middle' : 'near'];
    const { region, ...dried } = paintSketch(sketch, cells * unit, {
      damp: damp + 2.4 * (params.wetness - 0.5) + 1.2 * (thirst - 1),
      air: airAt(depth),
      tideLine: Math.sqrt(tideLine),
      offset,
    });
    const across = mirrored ? -unit : unit;
    const frameToMark: Affine = [across, 0, 0, unit, (-across * frame.width) / 2, (-unit * frame.height) / 2];
    return { ...dried, depth, turn, hasShore, toMark: compose(frameToMark, unitToRect(region)) };
  });
}
