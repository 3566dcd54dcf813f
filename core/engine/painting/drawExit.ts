import { centreOf, invert, padRect, type Point, transformPoint } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { clamp } from '../../basics/math/scalar';
import { isGroup } from '../../piece/family';
import type { Beat } from '../../piece/schema';
import type { SceneNode } from '../../scene/SceneNode';
import disperse from '../glsl/disperse.frag.glsl?raw';
import dissolve from '../glsl/dissolve.frag.glsl?raw';
import exitInputs from '../glsl/exit.glsl?raw';
import { inkShader } from '../gpu/inkShader';
import { matrixOf, rectGeometry } from '../gpu/resources';
import { gridScale, sheetToPixels, sheetToUnit } from '../marks/grid';
import { tilesUnder } from './damage';
import { inkSurface } from './inkSurface';
import { apart, type DrawsOf, keepsAlpha, type LayerDraw, rectsOf } from './layerDraw';
import type { Layer } from './layers';
import { laidShape, laidUniforms, type PaintContext } from './paintContext';

/** How far pigment travels, as a share of the mark's size and at most, in sheet units. */
const EXITS = {
  dissolve: { shader: inkShader([exitInputs, dissolve]), share: 0.08, most: 0.04, spread: (): number => 1 },
  disperse: { shader: inkShader([exitInputs, disperse]), share: 0.85, most: 0.5, spread: (gone: number) => 1.5 * gone },
};

/** How far beyond its marks a beat's exit can take their pigment, on the sheet. */
export const mostExitReach = ({ exit }: Beat): number => (exit.kind === 'stay' ? 0 : EXITS[exit.kind].most);

/** The middle of what leaves, and its size, on the sheet. */
function extentOf(node: SceneNode): { centre: Point; size: number } {
  if (!isGroup(node.beat)) return { centre: transformPoint(node.toSheet, [0, 0]), size: node.moment.params.size };
  const { bounds } = node;
  return { centre: centreOf(bounds), size: Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]) };
}

/** A leaving mark or group is drawn whole and apart, and then taken away from there. */
export function exitDraw(context: PaintContext, layer: Layer, drawsOf: DrawsOf): LayerDraw {
  const { gpu, grid } = context;
  const { node } = layer;
  const { shader, share, most, spread } = EXITS[node.beat.exit.kind as keyof typeof EXITS];
  const { centre, size } = extentOf(node);
  const reach = Math.min(share * size, most);
  const draws = drawsOf(apart(context), layer.contents);
  const rects = rectsOf(draws).map((rect) => padRect(rect, reach * clamp(spread(node.gone)) * gridScale(grid)));
  const held = draws.flatMap(({ areas }) => areas.map(({ signature, time }) => `${signature} ${time}`));
  return {
    areas: [{ signature: `${node.plan.serial} ${node.gone} ${centre} ${reach} ${held.join()}`, time: 0, rects }],
    draw(target, damage) {
      if (damage && !rects.some((rect) => damage.touches(rect))) return;
      const whole = gpu.target(`apart ${context.nesting}`, laidShape(context));
      gpu.clear(whole);
      for (const each of draws) each.draw(whole);
      // Widened boxes overlap, and would add their ink twice.
      const tiles = tilesUnder(grid, rects);
      // A run's length shows in the last bit of its pixels, which must not depend on a group's marks that are not seen.
      const geometry = rectGeometry(isGroup(node.beat) ? tiles.squares() : tiles.runs());
      const uniforms = {
        ...laidUniforms(whole),
        sheetToGrid: matrixOf(sheetToUnit(grid)),
        gone: node.gone,
        reach,
        scatter: scatterOf(node.placed.seed),
        centre,
      };
      const surface = inkSurface(context, target, node.moment, { keepsAlpha: keepsAlpha(context, layer) });
      surface.draw(shader, geometry, uniforms, invert(sheetToPixels(grid)));
      geometry.dispose();
    },
  };
}
