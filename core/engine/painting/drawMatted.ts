import matted from '../glsl/matted.frag.glsl?raw';
import { passingShaders } from '../gpu/inkShader';
import { restoreDensity } from './colourPasses';
import { tilesUnder } from './damage';
import { apart, type DrawsOf, type LayerDraw, rectsOf } from './layerDraw';
import type { Layer } from './layers';
import { layOnto } from './layOnto';
import { laidOf, laidShape, type PaintContext } from './paintContext';

const MATTED = passingShaders<'isInverted'>(matted);

/** Marks and their matte are each drawn apart, and the one is laid through the other. */
export function mattedDraw(context: PaintContext, layer: Layer, drawsOf: DrawsOf): LayerDraw {
  const { gpu, grid, nesting } = context;
  const { beat, placed } = layer.node;
  const isInverted = Boolean(beat.matteInverted);
  const [contents, matte] = [layer.contents, layer.matte].map((layers) => drawsOf(apart(context), layers));
  const areasOf = (draws: readonly LayerDraw[], role: string): LayerDraw['areas'] =>
    draws.flatMap(({ areas }) => areas.map((area) => ({ ...area, signature: `${role} ${area.signature}` })));
  return {
    areas: [...areasOf(contents, `${beat.matte} ${isInverted}`), ...areasOf(matte, `${beat.id} ${placed.seed} matte`)],
    draw(target, damage) {
      const tiles = tilesUnder(grid, rectsOf(contents)).keepWithin(damage);
      if (!isInverted) tiles.keepWithin(tilesUnder(grid, rectsOf(matte)));
      const rects = tiles.runs();
      if (!rects.length) return;
      const from = gpu.target(`apart ${nesting}`, laidShape(context));
      const mask = gpu.target(`matte ${nesting}`, laidShape(context));
      for (const [scratch, draws] of [[from, contents] as const, [mask, matte] as const]) {
        restoreDensity(context, scratch, rects);
        for (const each of draws) each.draw(scratch, tiles);
      }
      const shader = MATTED({ ...laidOf(context), isInverted });
      layOnto(context, layer, target, { from, rects, shader, uniforms: { matteMap: mask.texture } });
    },
  };
}
