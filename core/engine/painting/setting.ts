import type { Texture, WebGLRenderTarget } from 'three';
import { type Affine, compose, placement, scaleOf, unitToRect } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import type { Gpu, Uniforms } from '../gpu/Gpu';
import { matrixOf } from '../gpu/resources';
import { type Grid, gridScale, sheetToUnit } from '../marks/grid';
import type { MarkCache } from './MarkCache';
import type { GriddedScene } from './sheetGrid';
import type { PaletteSupply, PaperSupply, Supplies } from './Supplies';

/** All that painting one scene draws on. */
export interface Setting {
  readonly gpu: Gpu;
  readonly supplies: Supplies;
  readonly marks: MarkCache;
  readonly palette: PaletteSupply;
  readonly paper: PaperSupply;
  /** That paper, already laid on the scene's grid. */
  readonly laidPaper?: Texture;
  readonly scene: GriddedScene;
  /** Stands in for the canvas when the ink is lifted off its paper. It holds premultiplied floats. */
  readonly lifted?: WebGLRenderTarget;
  /** The scene's own grid if it has one, or else the frame. */
  readonly grid: Grid;
}

/** Turned, the tile's repeats never line up in a frame, and filtering softens its grain evenly. */
const PAPER_ANGLE = 0.2;
/** Grain is kept a little past the point where it would strictly alias, or small pictures look airbrushed. */
const PAPER_LEVEL_BIAS = 0.3;
/** Threads that aliased would make a moiré. */
const MATERIAL_LEVEL_BIAS = 0.6;

export function sheetToTile({ scene: { plan }, paper }: Setting): Affine {
  return (
    plan.paperTexture?.sheetToTile ?? placement(...scatterOf(plan.sheetSeed), SHEET_PIXELS / paper.side, PAPER_ANGLE)
  );
}

export function sheetToPaper(setting: Setting): Affine {
  return setting.laidPaper ? sheetToUnit(setting.grid) : sheetToTile(setting);
}

function paperLevel({ scene, paper }: Setting, grid: Grid): number {
  const { plan } = scene;
  // The camera's zoom is left out, so that the grain does not change its level in the middle of a push.
  const pixelAtRest = (SHEET_PIXELS / gridScale(grid)) * (scene.grid ? 1 : scene.camera.zoom);
  const texels = plan.paperTexture ? (scaleOf(plan.paperTexture.sheetToTile) * paper.side) / SHEET_PIXELS : 1;
  const bias = plan.paperTexture ? MATERIAL_LEVEL_BIAS : PAPER_LEVEL_BIAS;
  return Math.max(0, Math.floor(Math.log2(pixelAtRest * texels) + bias));
}

/** What `place.glsl` and `paper.glsl` read, for drawing onto a grid, or onto the canvas, whose rows run upward. */
export function placeUniforms(setting: Setting, grid: Grid, toSheet: Affine, onCanvas = false): Uniforms {
  const { paper, laidPaper } = setting;
  const unitToClip: Affine = onCanvas ? [2, 0, 0, -2, -1, 1] : [2, 0, 0, 2, -1, -1];
  return {
    markToSheet: matrixOf(toSheet),
    sheetToClip: matrixOf(compose(unitToClip, sheetToUnit(grid))),
    sheetToPaper: matrixOf(sheetToPaper(setting)),
    paperMap: laidPaper ?? paper.texture,
    paperLevel: paperLevel(setting, grid),
    sheetPixel: SHEET_PIXELS / gridScale(grid),
  };
}

/** What `light.glsl` reads of a material. */
export function materialUniforms(setting: Setting): Uniforms {
  const { scene, paper, grid } = setting;
  return {
    tintMap: paper.tint ?? null,
    frameToTint: matrixOf(compose(sheetToTile(setting), unitToRect(scene.camera.view))),
    tintLevel: paperLevel(setting, grid),
    tintShare: scene.plan.paperTexture?.colour ?? 0,
  };
}
