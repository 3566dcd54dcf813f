import type { WebGLRenderTarget } from 'three';
import { invert, type Rect } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { clamp } from '../../basics/math/scalar';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import disperse from '../glsl/disperse.frag.glsl?raw';
import dissolve from '../glsl/dissolve.frag.glsl?raw';
import exitInputs from '../glsl/exit.glsl?raw';
import { inkShader } from '../gpu/inkShader';
import { matrixOf, rectGeometry } from '../gpu/resources';
import { sheetToPixels, sheetToUnit } from '../marks/grid';
import { tilesUnder } from './damage';
import { inkSurface } from './inkSurface';
import type { PaintContext } from './paintContext';

/** How far pigment travels, as a share of the mark's size and at most, in sheet units. */
const EXITS = {
  dissolve: { shader: inkShader([exitInputs, dissolve]), share: 0.08, most: 0.04, spread: (): number => 1 },
  disperse: { shader: inkShader([exitInputs, disperse]), share: 0.85, most: 0.5, spread: (gone: number) => 1.5 * gone },
};

function exitOf({ beat }: SceneNode, moment: Moment): (typeof EXITS)['disperse'] & { reach: number } {
  const exit = EXITS[beat.exit.kind as keyof typeof EXITS];
  return { ...exit, reach: Math.min(exit.share * moment.params.size, exit.most) };
}

/** How far its exit may have carried a mark, in sheet units. */
export function exitSpread(node: SceneNode, moment: Moment): number {
  const { reach, spread } = exitOf(node, moment);
  return reach * clamp(spread(node.gone));
}

/** Draws a leaving mark from `alone`, where it stands whole. `rects` are the pixels that it may reach. */
export function drawExit(
  context: PaintContext,
  target: WebGLRenderTarget,
  alone: WebGLRenderTarget,
  { node, moment, rects }: { node: SceneNode; moment: Moment; rects: readonly Rect[] },
): void {
  const { grid } = context;
  const { shader, reach } = exitOf(node, moment);
  // Widened boxes overlap, and would add their ink twice.
  const geometry = rectGeometry(tilesUnder(grid, rects).runs());
  const uniforms = {
    densityMap: alone.textures[0],
    colourMap: alone.textures[1] ?? null,
    hasColour: alone.textures.length > 1,
    sheetToGrid: matrixOf(sheetToUnit(grid)),
    gone: node.gone,
    reach,
    scatter: scatterOf(moment.seed),
    centre: moment.toSheet.slice(4),
  };
  inkSurface(context, target, moment, { keepsAlpha: node.plan.covers }).draw(
    shader,
    geometry,
    uniforms,
    invert(sheetToPixels(grid)),
  );
  geometry.dispose();
}
