import type { Drawing, Layer, Raster, Size } from '../drawing/Drawing';
import { rasterOf } from '../drawing/world';
import { CanvasPainter, createContext } from './CanvasPainter';

/** A blurred layer is painted so small that its blur is this many pixels, and then enlarged. */
const BLUR_PIXELS = 1.6;

export interface PaintOptions {
  /** How far the texture has grown, from 0 to 1. */
  readonly progress?: number;
  /** Paints the cracks, threads or rings alone, on nothing. */
  readonly structureOnly?: boolean;
}

function paintBlurred(onto: OffscreenCanvasRenderingContext2D, layer: Layer, raster: Raster, progress: number): void {
  const blur = layer.blur! * raster.scale;
  const shrink = Math.min(1, BLUR_PIXELS / blur);
  const margin = Math.ceil(3 * blur * shrink) + 1;
  const size = {
    width: Math.ceil(raster.width * shrink) + 2 * margin,
    height: Math.ceil(raster.height * shrink) + 2 * margin,
  };
  const [sharp, soft] = [createContext(size), createContext(size)];
  new CanvasPainter(sharp, raster.scale * shrink, margin, margin).paint(layer.marks, progress);
  soft.filter = `blur(${blur * shrink}px)`;
  soft.drawImage(sharp.canvas, 0, 0);
  onto.drawImage(soft.canvas, -margin / shrink, -margin / shrink, size.width / shrink, size.height / shrink);
}

/** Paints a drawing with Canvas 2D, in a page or a worker. */
export function paintTexture(
  drawing: Drawing,
  size: Size,
  { progress = 1, structureOnly = false }: PaintOptions = {},
): OffscreenCanvasRenderingContext2D {
  const raster = rasterOf(drawing, size);
  const context = createContext(size);
  if (!structureOnly) {
    context.fillStyle = drawing.ground;
    context.fillRect(0, 0, size.width, size.height);
  }
  const painter = new CanvasPainter(context, raster.scale);
  for (const layer of drawing.layers) {
    if (!layer.marks.length || (structureOnly && !layer.isStructure)) continue;
    if (layer.blur) paintBlurred(context, layer, raster, progress);
    else painter.paint(layer.marks, progress);
  }
  return context;
}
