import type { Texture, WebGLRenderTarget } from 'three';
import { SHEET_PIXELS } from '../../camera/sheetSpace';
import { type Affine, compose, placement, type Point } from '../../math/affine';
import { createRandom } from '../../math/random';
import type { Gpu, Uniforms } from '../gpu/Gpu';
import { matrixOf } from '../gpu/resources';
import type { Scene } from '../scene/frameScenes';
import { type Grid, gridScale, sheetToUnit } from '../scene/grid';
import type { MarkShelf } from './MarkShelf';
import type { PaletteSupply, PaperSupply, Supplies } from './Supplies';

/** All that painting one scene draws on. */
export interface Setting {
  readonly gpu: Gpu;
  readonly supplies: Supplies;
  readonly shelf: MarkShelf;
  readonly palette: PaletteSupply;
  readonly paper: PaperSupply;
  /** That paper, already laid on the scene's grid. */
  readonly laidPaper?: Texture;
  readonly scene: Scene;
  /** Stands in for the canvas when the ink is lifted off its paper. It holds premultiplied floats. */
  readonly lifted?: WebGLRenderTarget;
  /** The scene's own grid if it has one, or else the frame. */
  readonly grid: Grid;
}

/** Turned, the tile's repeats never line up in a frame, and filtering softens its grain evenly. */
const PAPER_ANGLE = 0.2;
/** Grain is kept a little past the point where it would strictly alias, or small pictures look airbrushed. */
const PAPER_LEVEL_BIAS = 0.3;

/** A seeded corner of a texture that repeats. */
export function scatterOf(seed: number): Point {
  const random = createRandom(seed);
  return [random(), random()];
}

export function sheetToPaper({ scene, paper, laidPaper, grid }: Setting): Affine {
  if (laidPaper) return sheetToUnit(grid);
  return placement(...scatterOf(scene.plan.sheetSeed), SHEET_PIXELS / paper.side, PAPER_ANGLE);
}

/** What `place.glsl` and `paper.glsl` read, for drawing onto a grid, or onto the canvas, whose rows run upward. */
export function placeUniforms(setting: Setting, grid: Grid, toSheet: Affine, onCanvas = false): Uniforms {
  const { scene, paper, laidPaper } = setting;
  const unitToClip: Affine = onCanvas ? [2, 0, 0, -2, -1, 1] : [2, 0, 0, 2, -1, -1];
  const sheetPixel = SHEET_PIXELS / gridScale(grid);
  // The camera's zoom is left out, so that the grain does not change its level in the middle of a push.
  const pixelAtRest = scene.grid ? sheetPixel : sheetPixel * scene.camera.zoom;
  return {
    markToSheet: matrixOf(toSheet),
    sheetToClip: matrixOf(compose(unitToClip, sheetToUnit(grid))),
    sheetToPaper: matrixOf(sheetToPaper(setting)),
    paperMap: laidPaper ?? paper.texture,
    paperLevel: Math.max(0, Math.floor(Math.log2(pixelAtRest) + PAPER_LEVEL_BIAS)),
    sheetPixel,
  };
}
