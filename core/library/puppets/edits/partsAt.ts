import { IDENTITY, invert, type Point, scaleOf, transformPoint, unionOf } from '../../../basics/math/affine';
import { mix } from '../../../basics/math/scalar';
import { lineLength, resample } from '../../../basics/paths/polylines';
import { CLEAR_ALPHA, layersOf } from '../mesh/layers';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';
import { apart } from '../rig/rigSpace';

/** The parts that can be pointed at, bottom first, on the rest pose. */
export interface Artwork {
  readonly cuts: readonly PartCut[];
  readonly pictures: Pictures;
}

const SAMPLES_ALONG = 24;
const SAMPLES_ACROSS = 16;
/** A line runs along a part that is under this much of it. */
const ALONG = 0.6;

export const shareOf = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  items.filter(passes).length / Math.max(1, items.length);

export const runsAlong = (stacks: readonly string[][], id: string | undefined): boolean =>
  shareOf(stacks, (stack) => stack.includes(id ?? '')) >= ALONG;

/** Whether any of a part's states has ink at a point. */
export function hasInkAt(cut: PartCut, pictures: Pictures, point: Point): boolean {
  const upright = cut.toDrawing ? transformPoint(invert(cut.toDrawing), point) : point;
  return layersOf(cut, pictures).some(({ x, y, width, height, rgba }) => {
    const [column, row] = [Math.floor(upright[0] - x), Math.floor(upright[1] - y)];
    const isWithin = column >= 0 && column < width && row >= 0 && row < height;
    return isWithin && rgba[4 * (row * width + column) + 3] > CLEAR_ALPHA;
  });
}

/** The ids of the parts with ink at a point, topmost first. */
export function partsAt({ cuts, pictures }: Artwork, point: Point): string[] {
  return cuts.flatMap((cut) => (hasInkAt(cut, pictures, point) ? cut.id : [])).reverse();
}

/** The parts with ink at each of some points spread evenly along a line, topmost first. */
export function partsAlong(artwork: Artwork, line: readonly Point[]): string[][] {
  return resample(line, lineLength(line) / SAMPLES_ALONG || 1).map(([x, y]) => partsAt(artwork, [x, y]));
}

/** Points spread evenly over a part's ink, and the area that they stand for. */
export function inkSamples(cut: PartCut, pictures: Pictures): { points: Point[]; area: number } {
  const [left, top, right, bottom] = unionOf(
    layersOf(cut, pictures).map(({ x, y, width, height }) => [x, y, x + width, y + height]),
  );
  const { toDrawing = IDENTITY } = cut;
  const shares = Array.from({ length: SAMPLES_ACROSS }, (_, index) => (index + 0.5) / SAMPLES_ACROSS);
  const points = shares
    .flatMap((down) => shares.map((across): Point => [mix(left, right, across), mix(top, bottom, down)]))
    .map((point) => transformPoint(toDrawing, point))
    .filter((point) => hasInkAt(cut, pictures, point));
  const boxArea = (right - left) * (bottom - top) * scaleOf(toDrawing) ** 2;
  return { points, area: (boxArea * points.length) / SAMPLES_ACROSS ** 2 };
}

/** The largest part that a line runs along, so that a small one which is dragged across does not take it away. */
export function hostOf(artwork: Artwork, line: readonly Point[]): string | undefined {
  const stacks = line.length ? partsAlong(artwork, line) : [];
  const areaOf = (cut: PartCut): number => inkSamples(cut, artwork.pictures).area;
  return artwork.cuts
    .filter(({ id }) => runsAlong(stacks, id))
    .sort((a, b) => areaOf(b) - areaOf(a))
    .at(0)?.id;
}

/** A line along the length of a part's ink, from the end that is nearer to `near`. Undefined if it has no ink. */
export function axisOf(cut: PartCut, pictures: Pictures, near: Point): [Point, Point] | undefined {
  const { points } = inkSamples(cut, pictures);
  const furthest = (from: Point): Point => points.reduce((a, b) => (apart(b, from) > apart(a, from) ? b : a));
  if (points.length < 2) return undefined;
  const tip = furthest(near);
  return [furthest(tip), tip];
}
