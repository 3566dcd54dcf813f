import type { WebGLRenderTarget } from 'three';
import { type Affine, compose, invert, type Rect, unitToRect } from '../../basics/math/affine';
import bare from '../glsl/bare.frag.glsl?raw';
import composite from '../glsl/composite.frag.glsl?raw';
import dither from '../glsl/dither.glsl?raw';
import ground from '../glsl/ground.glsl?raw';
import light from '../glsl/light.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import present from '../glsl/present.frag.glsl?raw';
import restore from '../glsl/restore.frag.glsl?raw';
import tint from '../glsl/tint.glsl?raw';
import unpremultiply from '../glsl/unpremultiply.frag.glsl?raw';
import type { Pass } from '../gpu/Gpu';
import { passingShaders, PLAIN_VERTEX } from '../gpu/inkShader';
import { matrixOf, rectGeometry } from '../gpu/resources';
import type { Shader } from '../gpu/shader';
import { shaderVariants } from '../gpu/shaderVariants';
import { sheetToPixels, sheetToUnit } from '../marks/grid';
import {
  laidOf,
  laidUniforms,
  type PaintContext,
  paperTextureUniforms,
  placeUniforms,
  sheetToPaper,
} from './paintContext';

type LightSwitch = 'laysTexture' | 'staysLifted' | 'hasVignette';

const shaderOf = (...parts: string[]): Shader => ({ vertex: PLAIN_VERTEX, fragment: parts.join('\n') });
const variantsOf = (...parts: string[]) =>
  shaderVariants<'drawsFrame' | 'liftsInk' | 'hasDensity' | 'hasColour' | 'hasTint' | LightSwitch>((constants) =>
    shaderOf(constants, ...parts),
  );
const RESTORE = passingShaders<'hasDensity'>(restore);
const BARE = variantsOf(paper, dither, light, ground, bare);
const COMPOSITE = variantsOf(paper, dither, light, ground, tint, composite);
const PRESENT = shaderVariants<'hasColour' | LightSwitch>((constants) => shaderOf(constants, dither, light, present));
const UNPREMULTIPLY = shaderVariants<'isMatte' | 'hasChecks'>((constants) =>
  shaderOf(constants, dither, unpremultiply),
);

/** A target of null is the canvas. */
type Target = WebGLRenderTarget | null;

/** In a transition, the second scene fades in over the first. */
function onto({ scene, lifted }: PaintContext, target: Target): Pick<Pass, 'target' | 'blend' | 'kept'> {
  if (target) return { target };
  return { target: lifted ?? null, blend: scene.opacity < 1 ? 'add' : 'replace', kept: 1 - scene.opacity };
}

function laysTexture({ paper, lifted }: PaintContext): boolean {
  return !!paper.tint && !lifted;
}

function overRects(
  context: PaintContext,
  target: Target,
  variants: typeof BARE,
  rects: readonly Rect[],
  source?: WebGLRenderTarget,
): void {
  if (!rects.length) return;
  const laid = laidOf(context);
  const liftsInk = !!context.lifted || !!context.paper.tint;
  const shader = variants({
    drawsFrame: !target,
    liftsInk,
    laysTexture: laysTexture(context),
    staysLifted: target ? liftsInk : !!context.lifted,
    hasVignette: context.scene.hasVignette,
    hasDensity: !!source,
    ...laid,
  });
  const { gpu, grid, palette, scene } = context;
  const pixelToSheet = invert(sheetToPixels(grid));
  const fragmentToSheet: Affine = target ? pixelToSheet : compose(pixelToSheet, [1, 0, 0, -1, 0, grid.height]);
  const uniforms = {
    ...placeUniforms(context, grid, pixelToSheet, !target),
    ...palette.uniforms,
    pixelToPaper: matrixOf(compose(sheetToPaper(context), fragmentToSheet)),
    pixelToFrame: matrixOf(compose(sheetToUnit(grid), fragmentToSheet)),
    ...paperTextureUniforms(context),
    lastRow: grid.height - 1,
    opacity: scene.opacity,
    ...laidUniforms(source),
    hueMap: source?.textures.at(-1) ?? null,
  };
  const geometry = rectGeometry(rects);
  gpu.draw({ ...onto(context, target), shader, geometry, uniforms });
  geometry.dispose();
}

/** Resets some pixels of a density target to the flattened marks, or to bare paper. */
export function restoreDensity(
  context: PaintContext,
  target: WebGLRenderTarget,
  rects: readonly Rect[],
  from?: WebGLRenderTarget,
): void {
  overRects(context, target, RESTORE, rects, from);
}

/** Colours some pixels of the grid from their densities or, given none, as bare paper, which is cheaper. */
export function colourIn(
  context: PaintContext,
  target: Target,
  rects: readonly Rect[],
  density?: WebGLRenderTarget,
): void {
  overRects(context, target, density ? COMPOSITE : BARE, rects, density);
}

/** Shows on the canvas what the camera sees of a kept picture. */
export function showThroughCamera(context: PaintContext, picture: WebGLRenderTarget): void {
  const { gpu, grid, palette, scene, textures } = context;
  const { view } = scene.camera;
  const [pictureMap, ownMap = null] = picture.textures;
  const [scaleX, , , scaleY, left, top] = compose(sheetToUnit(grid), unitToRect(view));
  const uniforms = {
    ...placeUniforms(context, { ...grid, region: view }, unitToRect(view), true),
    ...palette.uniforms,
    ...paperTextureUniforms(context),
    pictureMap,
    ownMap,
    frameToPicture: [scaleX, scaleY, left, top],
    opacity: scene.opacity,
  };
  const shader = PRESENT({
    hasColour: !!ownMap,
    laysTexture: laysTexture(context),
    staysLifted: !!context.lifted,
    hasVignette: true,
  });
  gpu.draw({ ...onto(context, null), shader, geometry: textures.unitSquare, uniforms });
}

/** Puts the lifted ink on the canvas with straight alpha, or over a checkerboard, or its alpha alone as grey. */
export function showLifted(
  context: PaintContext,
  lifted: WebGLRenderTarget,
  isMatte: boolean,
  checkPixels: number,
): void {
  const { gpu, grid, palette, textures } = context;
  const uniforms = {
    ...placeUniforms(context, grid, unitToRect(grid.region)),
    ...palette.uniforms,
    liftedMap: lifted.texture,
    checkPixels,
  };
  gpu.draw({
    target: null,
    shader: UNPREMULTIPLY({ isMatte, hasChecks: checkPixels > 0 }),
    geometry: textures.unitSquare,
    uniforms,
  });
}
