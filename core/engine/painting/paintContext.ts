import type { Texture, WebGLRenderTarget } from 'three';
import { type Affine, compose, placement, scaleOf, unitToRect } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import type { Gpu, TargetShape } from '../gpu/Gpu';
import type { Laid } from '../gpu/inkShader';
import { matrixOf } from '../gpu/resources';
import type { Uniforms } from '../gpu/shader';
import { type Grid, gridScale, sheetToUnit } from '../marks/grid';
import type { Cels } from './Cels';
import type { MarkCache } from './MarkCache';
import type { Mixings } from './Mixings';
import type { PaletteTextures, PaperTextures, SharedTextures } from './SharedTextures';
import type { GriddedScene } from './sheetGrid';

/** All that painting one scene draws on. */
export interface PaintContext {
  readonly gpu: Gpu;
  readonly textures: SharedTextures;
  readonly marks: MarkCache;
  readonly cels: Cels;
  readonly mixings: Mixings;
  readonly palette: PaletteTextures;
  readonly paper: PaperTextures;
  /** That paper, already laid on the scene's grid. */
  readonly laidPaper?: Texture;
  readonly scene: GriddedScene;
  /** Stands in for the canvas when the ink is lifted off its paper. It holds premultiplied floats. */
  readonly lifted?: WebGLRenderTarget;
  /** The scene's own grid if it has one, or else the frame. */
  readonly grid: Grid;
  /** 0 on the sheet, and one more for each time that marks are drawn apart from it. */
  readonly nesting: number;
}

/** Stands for all that a settled mark's densities owe to its sheet. */
export function groundKeyOf({ scene: { plan, grid }, paper, palette }: PaintContext): string {
  const paperKey = [plan.sheetSeed, paper.texture.id, plan.paperTexture?.sheetToTile];
  // Marks may read whether the ink is paler than the paper.
  return JSON.stringify([
    grid,
    paperKey,
    plan.needsColour,
    palette.uniforms.isInkPale,
    plan.needsTint && palette.tintKey,
  ]);
}

export function laidOf({ scene: { plan } }: PaintContext): Record<Laid, boolean> {
  return { hasColour: plan.needsColour, hasTint: plan.needsTint };
}

/** The shape of a target that marks are drawn into. */
export function laidShape({ grid, scene: { plan } }: PaintContext): TargetShape {
  return { ...grid, attachments: 1 + Number(plan.needsColour) + Number(plan.needsTint) };
}

/** What `laid.glsl` reads. */
export function laidUniforms(from?: WebGLRenderTarget): Uniforms {
  const [densityMap = null, secondMap = null, thirdMap = null] = from?.textures ?? [];
  return { densityMap, secondMap, thirdMap };
}

/** Turned, the tile's repeats never line up in a frame, and filtering softens its grain evenly. */
const PAPER_ANGLE = 0.2;
/** Grain is kept a little past the point where it would strictly alias, or small pictures look airbrushed. */
const PAPER_LEVEL_BIAS = 0.3;
/** Threads that aliased would make a moiré. */
const TEXTURE_LEVEL_BIAS = 0.6;

export function sheetToTile({ scene: { plan }, paper }: PaintContext): Affine {
  return (
    plan.paperTexture?.sheetToTile ?? placement(...scatterOf(plan.sheetSeed), SHEET_PIXELS / paper.side, PAPER_ANGLE)
  );
}

export function sheetToPaper(context: PaintContext): Affine {
  return context.laidPaper ? sheetToUnit(context.grid) : sheetToTile(context);
}

function paperLevel({ scene, paper }: PaintContext, grid: Grid): number {
  const { plan } = scene;
  // The camera's zoom is left out, so that the grain does not change its level in the middle of a push.
  const pixelAtRest = (SHEET_PIXELS / gridScale(grid)) * (scene.grid ? 1 : scene.camera.zoom);
  const texels = plan.paperTexture ? (scaleOf(plan.paperTexture.sheetToTile) * paper.side) / SHEET_PIXELS : 1;
  const bias = plan.paperTexture ? TEXTURE_LEVEL_BIAS : PAPER_LEVEL_BIAS;
  return Math.max(0, Math.floor(Math.log2(pixelAtRest * texels) + bias));
}

/** What `place.glsl` and `paper.glsl` read, for drawing onto a grid, or onto the canvas, whose rows run upward. */
export function placeUniforms(context: PaintContext, grid: Grid, toSheet: Affine, onCanvas = false): Uniforms {
  const { paper, laidPaper } = context;
  const unitToClip: Affine = onCanvas ? [2, 0, 0, -2, -1, 1] : [2, 0, 0, 2, -1, -1];
  return {
    markToSheet: matrixOf(toSheet),
    sheetToClip: matrixOf(compose(unitToClip, sheetToUnit(grid))),
    sheetToPaper: matrixOf(sheetToPaper(context)),
    paperMap: laidPaper ?? paper.texture,
    paperLevel: paperLevel(context, grid),
    sheetPixel: SHEET_PIXELS / gridScale(grid),
  };
}

/** What `light.glsl` reads of a paper texture. */
export function paperTextureUniforms(context: PaintContext): Uniforms {
  const { scene, paper, grid } = context;
  return {
    tintMap: paper.tint ?? null,
    frameToTint: matrixOf(compose(sheetToTile(context), unitToRect(scene.camera.view))),
    tintLevel: paperLevel(context, grid),
    tintShare: scene.plan.paperTexture?.colour ?? 0,
  };
}
