import { type Affine, placement } from '../../../basics/math/affine';
import { CLEAR_ALPHA, inkBox, type Layer } from './layers';

/** A part on the grid that it is analysed on. Cell (x, y) spans x to x + 1, and the border is clear. */
export interface Analysis {
  readonly width: number;
  readonly height: number;
  readonly toDrawing: Affine;
  /** Cells to one of those that were asked for: under 1 where the picture has no more pixels to give. */
  readonly unit: number;
  /** How many inked pixels of any state lie in each cell. */
  readonly ink: Uint16Array;
  /** 1 where a pixel is too faint to be ink, but would show an edge if it were cut off. */
  readonly haze: Uint8Array;
  /** The first state on white: red, green and blue, from 0 to 255. */
  readonly colours: readonly Float32Array[];
}

const INVISIBLE_ALPHA = 3;
const BORDER_CELLS = 16;
const MOST_CELLS = 1e6;
/** However small a part is on screen, its shape is seen on this many cells. */
const LEAST_SIDE = 24;
const MOST_COUNTED = 0xffff;

/** `resolution` is the cells wanted to one of the drawing's pixels. Undefined if there is no ink. */
export function analyse(layers: readonly Layer[], resolution: number): Analysis | undefined {
  const box = inkBox(layers, INVISIBLE_ALPHA);
  if (!box) return undefined;
  const [across, down] = [box[2] - box[0], box[3] - box[1]];
  const wanted = Math.min(
    Math.max(resolution, LEAST_SIDE / Math.max(across, down)),
    Math.sqrt(MOST_CELLS / (across * down)),
  );
  const scale = Math.min(1, wanted);
  const [width, height] = [across, down].map((side) => Math.ceil(side * scale) + 2 * BORDER_CELLS);
  const [left, top] = [box[0] - BORDER_CELLS / scale, box[1] - BORDER_CELLS / scale];
  const [ink, haze] = [new Uint16Array(width * height), new Uint8Array(width * height)];
  const [red, green, blue, counts] = Array.from({ length: 4 }, () => new Float32Array(width * height));

  for (const layer of layers) {
    const { rgba } = layer;
    const columns = Int32Array.from({ length: layer.width }, (_, x) => Math.floor((layer.x + x + 0.5 - left) * scale));
    for (let y = 0; y < layer.height; y++) {
      const row = Math.floor((layer.y + y + 0.5 - top) * scale);
      if (row < 0 || row >= height) continue;
      for (let x = 0, at = 4 * y * layer.width; x < layer.width; x++, at += 4) {
        if (columns[x] < 0 || columns[x] >= width) continue;
        const cell = row * width + columns[x];
        const alpha = rgba[at + 3];
        if (alpha > CLEAR_ALPHA && ink[cell] < MOST_COUNTED) ink[cell]++;
        if (alpha > INVISIBLE_ALPHA) haze[cell] = 1;
        if (layer !== layers[0]) continue;
        counts[cell]++;
        red[cell] += ((255 - rgba[at]) * alpha) / 255;
        green[cell] += ((255 - rgba[at + 1]) * alpha) / 255;
        blue[cell] += ((255 - rgba[at + 2]) * alpha) / 255;
      }
    }
  }
  const colours = [red, green, blue].map((taken) => taken.map((sum, cell) => 255 - sum / (counts[cell] || 1)));
  return { width, height, toDrawing: placement(left, top, 1 / scale), unit: scale / wanted, ink, haze, colours };
}
