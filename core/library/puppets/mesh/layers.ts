import { type Rect, unionOf } from '../../../basics/math/affine';
import { paintedBox, type Pixels } from '../../../materials/sources/pictures/pixels';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';

/** A state's picture, with the place of its top left corner before its part is turned, scaled or flipped. */
export interface Layer extends Pixels {
  readonly x: number;
  readonly y: number;
}

/** A pixel with more alpha than this is ink, which a mesh must cover. */
export const CLEAR_ALPHA = 16;

export function layersOf({ states }: Pick<PartCut, 'states'>, pictures: Pictures): Layer[] {
  return states.map(({ source, x, y }) => ({ ...pictures[source], x, y }));
}

/** The box round every pixel with more alpha than `clearAlpha`, if there is one. */
export function inkBox(layers: readonly Layer[], clearAlpha = CLEAR_ALPHA): Rect | undefined {
  const boxes = layers.flatMap(({ x, y, ...pixels }): Rect[] => {
    const box = paintedBox(pixels, clearAlpha);
    return box ? [[x + box[0], y + box[1], x + box[2], y + box[3]]] : [];
  });
  return boxes.length ? unionOf(boxes) : undefined;
}
