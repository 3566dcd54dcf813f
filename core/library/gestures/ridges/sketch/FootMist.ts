import { boundsOf, type Point, type Rect } from '../../../../basics/math/affine';
import { clamp, smoothstep } from '../../../../basics/math/scalar';
import { cloud } from './grain';
import type { Line } from './lines';

export interface Footing {
  /** From the summit down to where the last of the form is lost. */
  readonly drop: number;
  /** The share of that drop over which it fades. */
  readonly fades: number;
  /** How much further down the mist lies for each pixel to the right. */
  readonly tilt?: number;
}

/** The furthest that billows move the mist, in levels. */
const BILLOW = 0.32;

/** The mist in which one form stands. Its level is 0 where the form is lost and 1 where it is wholly clear. */
export class FootMist {
  readonly span: number;
  /** All of the form that can show. */
  readonly box: Rect;
  private readonly summit: Point;
  private readonly ends: readonly [Point, Point];

  constructor(
    private readonly crest: Line,
    private readonly footing: Footing,
    private readonly offset: number,
  ) {
    this.span = footing.drop * footing.fades;
    this.summit = crest.reduce((highest, point) => (point[1] < highest[1] ? point : highest));
    this.ends = [crest[0], crest[crest.length - 1]];
    const [left, top, right] = boundsOf(crest);
    const floors = crest.map(([x]) => this.floorAt(x));
    this.box = [left, top, right, Math.max(...floors) + BILLOW * this.span];
  }

  /** The height of level 0, billows aside. It climbs to swallow both ends of the crest, so none is ever cut off. */
  floorAt(x: number): number {
    const { summit, footing } = this;
    const [endX, endY] = this.ends[x < summit[0] ? 0 : 1];
    const openFloor = (at: number): number => summit[1] + footing.drop + (footing.tilt ?? 0) * (at - summit[0]);
    const exposed = Math.max(0, openFloor(endX) - endY + 0.6 * BILLOW * this.span);
    return openFloor(x) - exposed * smoothstep(0.35, 1, Math.abs(x - summit[0]) / (Math.abs(endX - summit[0]) + 1));
  }

  /** Shared by every form of a layer, so that they dissolve together. */
  billowAt(x: number, y: number): number {
    return clamp(0.125 * cloud(0.2 * x + this.offset, 0.34 * y - 0.06 * x), -0.9 * BILLOW, 0.6 * BILLOW);
  }

  levelAt([x, y]: Point): number {
    return (this.floorAt(x) - y) / this.span + this.billowAt(x, y);
  }

  /** Whether a point lies under the crest. */
  holds([x, y]: Point): boolean {
    const { crest } = this;
    let crossings = 0;
    for (let index = 1; index < crest.length; index++) {
      if (crest[index - 1][0] < x !== crest[index][0] < x && crest[index][1] < y) crossings++;
    }
    return crossings % 2 === 1;
  }

  /** A line as far as it first sinks to some level. What came up again beyond would float alone in the mist. */
  above(line: Line, level: number): Line {
    const lost = line.findIndex((point) => this.levelAt(point) < level);
    return lost < 0 ? line : line.slice(0, lost);
  }
}
