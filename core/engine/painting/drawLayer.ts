import { carriedDraw } from './drawCarried';
import { exitDraw } from './drawExit';
import { markDraw } from './drawMark';
import { mattedDraw } from './drawMatted';
import type { LayerDraw } from './layerDraw';
import type { Layer } from './layers';
import type { PaintContext } from './paintContext';

const DRAWS = { mark: markDraw, exit: exitDraw, matte: mattedDraw, carry: carriedDraw };

/** A mark that has no bake to show is left out. */
export function drawsOf(context: PaintContext, layers: readonly Layer[]): LayerDraw[] {
  return layers.flatMap((layer) => DRAWS[layer.kind](context, layer, drawsOf) ?? []);
}
