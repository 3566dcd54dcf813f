import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { type Affine, boundsOf, invert, type Point, scaleOf, transformPoint } from '../../../basics/math/affine';
import { centreLines } from '../../../basics/paths/centreLines';
import type { Polyline } from '../../../basics/paths/polylines';
import type { Pixels } from '../pictures/pixels';

/** Wide enough to take the steps out of a line of pixels. */
const SLACK_PIXELS = { outline: 0.3, centre: 1.2 };
/** In widths of a limb: a smaller gap, such as that under the dot of an i, does not part two lines of text. */
const LINE_GAP = 1.5;

/** Where something paints, however faintly: wherever it is at least half as opaque as it gets. */
export class Silhouette {
  private readonly alphas: Uint8Array;
  private readonly width: number;
  private readonly level: number;
  private readonly fromPixels: Affine;

  /** The pixels must be clear round their edge. */
  constructor(
    { width, rgba }: Pixels,
    private readonly toPixels: Affine,
  ) {
    this.alphas = new Uint8Array(rgba.length / 4);
    let most = 1;
    for (let i = 0; i < this.alphas.length; i++) most = Math.max(most, (this.alphas[i] = rgba[4 * i + 3]));
    this.width = width;
    this.level = most / 2;
    this.fromPixels = invert(toPixels);
  }

  /** The side of a pixel, in the drawing's units. */
  get grain(): number {
    return scaleOf(this.fromPixels);
  }

  get isSolid(): boolean {
    return this.level === 255 / 2;
  }

  /** Whether it paints within a pixel of a point. */
  touches(point: Point): boolean {
    const { alphas, width, level } = this;
    const [x, y] = transformPoint(this.toPixels, point).map(Math.floor);
    return x >= 0 && x < width && [0, -1, 1, -width, width].some((step) => alphas[y * width + x + step] > level);
  }

  outlines(): Polyline[] {
    const { coordinates } = contours()
      .size([this.width, this.alphas.length / this.width])
      .contour(this.alphas as unknown as number[], this.level);
    return (coordinates.flat() as unknown as Point[][]).map((ring) => this.placed(ring, SLACK_PIXELS.outline));
  }

  /** As lettering: the middles of its limbs, row by row, in the order of reading. */
  handwriting(isRightToLeft: boolean): Polyline[] {
    const mask = this.alphas.map((alpha) => Number(alpha > this.level));
    const { lines, thickness } = centreLines(mask, this.width);
    const strokes = lines.map((line) => ({ line, box: boundsOf(line) })).sort((a, b) => a.box[1] - b.box[1]);
    let [row, foot] = [0, -Infinity];
    return strokes
      .map(({ line, box: [left, top, right, bottom] }) => {
        if (top - foot > (1 + LINE_GAP) * thickness) row++;
        foot = Math.max(foot, bottom);
        const runsBack = isRightToLeft && line.at(-1)![0] - line[0][0] > thickness;
        return { line: runsBack ? line.toReversed() : line, row, along: isRightToLeft ? -right : left };
      })
      .sort((a, b) => a.row - b.row || a.along - b.along)
      .map(({ line }) => this.placed([line[0], ...line], SLACK_PIXELS.centre));
  }

  private placed(line: readonly Point[], slack: number): Polyline {
    const points = line.map(([x, y]) => ({ x, y }));
    return simplify(points, slack, true).map(({ x, y }) => transformPoint(this.fromPixels, [x, y]));
  }
}
