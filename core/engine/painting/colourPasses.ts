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
import unpremultiply from '../glsl/unpremultiply.frag.glsl?raw';
import type { Pass, Shader } from '../gpu/Gpu';
import { PLAIN_VERTEX } from '../gpu/inkShader';
import { matrixOf, rectGeometry } from '../gpu/resources';
import { shaderVariants } from '../gpu/shaderVariants';
import { sheetToPixels, sheetToUnit } from '../marks/grid';
import { materialUniforms, placeUniforms, type Setting, sheetToPaper } from './setting';

const shaderOf = (...parts: string[]): Shader => ({ vertex: PLAIN_VERTEX, fragment: parts.join('\n') });
const variantsOf = (...parts: string[]) =>
  shaderVariants<'drawsFrame' | 'liftsInk' | 'hasDensity' | 'hasColour' | 'laysMaterial' | 'staysLifted'>((constants) =>
    shaderOf(constants, ...parts),
  );
const RESTORE = variantsOf(restore);
const BARE = variantsOf(paper, dither, light, ground, bare);
const COMPOSITE = variantsOf(paper, dither, light, ground, composite);
const PRESENT = shaderVariants<'hasColour' | 'laysMaterial' | 'staysLifted'>((constants) =>
  shaderOf(constants, dither, light, present),
);
const UNPREMULTIPLY = shaderVariants<'isMatte'>((constants) => shaderOf(constants, dither, unpremultiply));

/** A target of null is the canvas. */
type Target = WebGLRenderTarget | null;

/** In a transition, the second scene fades in over the first. */
function onto({ scene, lifted }: Setting, target: Target): Pick<Pass, 'target' | 'blend' | 'kept'> {
  if (target) return { target };
  return { target: lifted ?? null, blend: scene.opacity < 1 ? 'add' : 'replace', kept: 1 - scene.opacity };
}

function laysMaterial({ paper, lifted }: Setting): boolean {
  return !!paper.tint && !lifted;
}

function overRects(
  setting: Setting,
  target: Target,
  variants: typeof BARE,
  rects: readonly Rect[],
  source?: WebGLRenderTarget,
): void {
  if (!rects.length) return;
  const [densityMap = null, colourMap = null] = source?.textures ?? [];
  const liftsInk = !!setting.lifted || !!setting.paper.tint;
  const shader = variants({
    drawsFrame: !target,
    liftsInk,
    laysMaterial: laysMaterial(setting),
    staysLifted: target ? liftsInk : !!setting.lifted,
    hasDensity: !!densityMap,
    hasColour: !!colourMap,
  });
  const { gpu, grid, palette, scene } = setting;
  const pixelToSheet = invert(sheetToPixels(grid));
  const fragmentToSheet: Affine = target ? pixelToSheet : compose(pixelToSheet, [1, 0, 0, -1, 0, grid.height]);
  const uniforms = {
    ...placeUniforms(setting, grid, pixelToSheet, !target),
    ...palette.uniforms,
    pixelToPaper: matrixOf(compose(sheetToPaper(setting), fragmentToSheet)),
    pixelToFrame: matrixOf(compose(sheetToUnit(grid), fragmentToSheet)),
    ...materialUniforms(setting),
    lastRow: grid.height - 1,
    opacity: scene.opacity,
    densityMap,
    colourMap,
  };
  const geometry = rectGeometry(rects);
  gpu.draw({ ...onto(setting, target), shader, geometry, uniforms });
  geometry.dispose();
}

/** Resets some pixels of a density target to the flattened marks, or to bare paper. */
export function restoreDensity(
  setting: Setting,
  target: WebGLRenderTarget,
  rects: readonly Rect[],
  from?: WebGLRenderTarget,
): void {
  overRects(setting, target, RESTORE, rects, from);
}

/** Colours some pixels of the grid from their densities or, given none, as bare paper, which is cheaper. */
export function colourIn(setting: Setting, target: Target, rects: readonly Rect[], density?: WebGLRenderTarget): void {
  overRects(setting, target, density ? COMPOSITE : BARE, rects, density);
}

/** Shows on the canvas what the camera sees of a kept picture. */
export function photograph(setting: Setting, picture: WebGLRenderTarget): void {
  const { gpu, grid, palette, scene, supplies } = setting;
  const { view } = scene.camera;
  const [pictureMap, ownMap = null] = picture.textures;
  const [scaleX, , , scaleY, left, top] = compose(sheetToUnit(grid), unitToRect(view));
  const uniforms = {
    ...placeUniforms(setting, { ...grid, region: view }, unitToRect(view), true),
    ...palette.uniforms,
    ...materialUniforms(setting),
    pictureMap,
    ownMap,
    frameToPicture: [scaleX, scaleY, left, top],
    opacity: scene.opacity,
  };
  const shader = PRESENT({ hasColour: !!ownMap, laysMaterial: laysMaterial(setting), staysLifted: !!setting.lifted });
  gpu.draw({ ...onto(setting, null), shader, geometry: supplies.unitSquare, uniforms });
}

/** Puts the lifted ink on the canvas with straight alpha, or its alpha alone as grey. */
export function showLifted(setting: Setting, lifted: WebGLRenderTarget, isMatte: boolean): void {
  const { gpu, grid, palette, supplies } = setting;
  const uniforms = {
    ...placeUniforms(setting, grid, unitToRect(grid.region)),
    ...palette.uniforms,
    liftedMap: lifted.texture,
  };
  gpu.draw({ target: null, shader: UNPREMULTIPLY({ isMatte }), geometry: supplies.unitSquare, uniforms });
}
