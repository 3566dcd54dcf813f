export type Point = readonly [x: number, y: number];

/** Maps (x, y) to (a·x + c·y + e, b·x + d·y + f), as SVG's `matrix()` does. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export type Rect = readonly [left: number, top: number, right: number, bottom: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

/** Scales, turns (clockwise, as y points down), then moves to (x, y). */
export function placement(x: number, y: number, scale = 1, angle = 0): Affine {
  const cos = scale * Math.cos(angle);
  const sin = scale * Math.sin(angle);
  return [cos, sin, -sin, cos, x, y];
}

/** The map that applies `inner` first. */
export function compose(outer: Affine, inner: Affine): Affine {
  const [a, b, c, d] = outer;
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    ...transformPoint(outer, [inner[4], inner[5]]),
  ];
}

export function invert([a, b, c, d, e, f]: Affine): Affine {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function scaleOf([a, b, c, d]: Affine): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

export function transformPoint([a, b, c, d, e, f]: Affine, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** For a distance or a direction, which a map turns and scales but does not move. */
export function transformVector([a, b, c, d]: Affine, vector: Point): Point {
  return transformPoint([a, b, c, d, 0, 0], vector);
}

export function vectorTo(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

/** The upright box round a transformed one. */
export function transformRect(map: Affine, [left, top, right, bottom]: Rect): Rect {
  const [x, y] = transformPoint(map, [(left + right) / 2, (top + bottom) / 2]);
  const halfWidth = (Math.abs(map[0]) * (right - left) + Math.abs(map[2]) * (bottom - top)) / 2;
  const halfHeight = (Math.abs(map[1]) * (right - left) + Math.abs(map[3]) * (bottom - top)) / 2;
  return [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight];
}

/** The corners of a transformed box, clockwise from its top left. */
export function cornersOf([left, top, right, bottom]: Rect, map: Affine): Point[] {
  const corners: Point[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return corners.map((corner) => transformPoint(map, corner));
}

export function unionOf(rects: Iterable<Rect>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const rect of rects) {
    left = Math.min(left, rect[0]);
    top = Math.min(top, rect[1]);
    right = Math.max(right, rect[2]);
    bottom = Math.max(bottom, rect[3]);
  }
  return [left, top, right, bottom];
}

export function boundsOf(points: readonly (readonly [x: number, y: number, ...unknown[]])[]): Rect {
  return unionOf(points.map(([x, y]) => [x, y, x, y]));
}

export function centreOf([left, top, right, bottom]: Rect): Point {
  return [(left + right) / 2, (top + bottom) / 2];
}

export function padRect([left, top, right, bottom]: Rect, margin: number): Rect {
  return [left - margin, top - margin, right + margin, bottom + margin];
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/** The map that lays the unit square over a box. */
export function unitToRect([left, top, right, bottom]: Rect): Affine {
  return [right - left, 0, 0, bottom - top, left, top];
}
