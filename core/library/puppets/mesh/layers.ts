import { type Rect, unionOf } from '../../../basics/math/affine';
import type { Pixels } from '../../../materials/sources/pictures/pixels';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';

/** A state's picture, with the place of its top left corner. */
export interface Layer extends Pixels {
  readonly x: number;
  readonly y: number;
}

/** A pixel with more alpha than this is ink, which a mesh must cover. */
export const CLEAR_ALPHA = 16;

export function layersOf({ states }: Pick<PartCut, 'states'>, pictures: Pictures): Layer[] {
  return states.map(({ source, x, y }) => ({ ...pictures[source], x, y }));
}

function layerBox({ x, y, width, height, rgba }: Layer, clearAlpha: number): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let row = 0; row < height; row++) {
    const alpha = 4 * row * width + 3;
    let [first, last] = [0, width - 1];
    while (first < width && rgba[alpha + 4 * first] <= clearAlpha) first++;
    if (first === width) continue;
    while (rgba[alpha + 4 * last] <= clearAlpha) last--;
    left = Math.min(left, first);
    right = Math.max(right, last + 1);
    top = Math.min(top, row);
    bottom = row + 1;
  }
  return [x + left, y + top, x + right, y + bottom];
}

/** The box round every pixel with more alpha than `clearAlpha`, if there is one. */
export function inkBox(layers: readonly Layer[], clearAlpha = CLEAR_ALPHA): Rect | undefined {
  const box = unionOf(layers.map((layer) => layerBox(layer, clearAlpha)));
  return box[0] < box[2] ? box : undefined;
}
