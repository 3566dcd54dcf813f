import {
  type Affine,
  boundsOf,
  compose,
  cornersOf,
  IDENTITY,
  placement,
  type Point,
  type Rect,
  transformPoint,
  unionOf,
} from '../../../basics/math/affine';
import { paintedBox, type Pixels } from '../../../materials/sources/pictures/pixels';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';
import { layersOf } from './layers';

const known = new WeakMap<Pixels['rgba'], Point[]>();

/** The corners of each row's painted run. However the picture is turned, its furthest points are among these. */
function rimOf({ width, height, rgba }: Pixels): Point[] {
  if (!known.has(rgba)) {
    const rim = Array.from({ length: height }, (_, row) => {
      const run = paintedBox({ width, height: 1, rgba: rgba.subarray(4 * row * width) });
      return run ? cornersOf(run, placement(0, row)) : [];
    });
    known.set(rgba, rim.flat());
  }
  return known.get(rgba)!;
}

/** The box round every painted pixel of some parts, in the drawing or in the space that `fromDrawing` leads to. */
export function inkBounds(
  cuts: readonly PartCut[],
  pictures: Pictures,
  fromDrawing: Affine = IDENTITY,
): Rect | undefined {
  const boxes = cuts.flatMap((cut) =>
    layersOf(cut, pictures).map((layer) => {
      const map = compose(compose(fromDrawing, cut.toDrawing ?? IDENTITY), placement(layer.x, layer.y));
      return boundsOf(rimOf(layer).map((point) => transformPoint(map, point)));
    }),
  );
  const box = unionOf(boxes);
  return box[0] < box[2] ? box : undefined;
}
