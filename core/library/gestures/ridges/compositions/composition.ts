import type { Point } from '../../../../basics/math/affine';
import type { Random } from '../../../../basics/math/random';
import { clamp, mix } from '../../../../basics/math/scalar';
import type { Sketch } from '../sketch/Sketch';

/** One sheet of a landscape, at one distance. */
export interface LayerPlan {
  /** From 0, within reach, to about 5, where a range is a ghost. */
  readonly depth: number;
  /** From about -3, where every edge dries crisp, to 2, where all of them creep. */
  readonly damp: number;
  /** The part of the beat's progress in which it is brushed. Its dots wait for the end. */
  readonly turn: readonly [number, number];
  /** It is sketched from the other side of the frame, so that it faces the main mass. */
  readonly mirrored?: boolean;
  /** Its lowest part is a shore, which the valley mist mostly spares. */
  readonly hasShore?: boolean;
  paint(sketch: Sketch): void;
}

/** Where a mountain stands. A crag calls its height a drop, and a range a rise. */
export interface Site {
  readonly summit: Point;
  readonly drop: number;
  readonly rise: number;
}

/** Gives its layers from far to near, with the main mass on the left. */
export type Composition = (frame: SketchFrame, random: Random) => LayerPlan[];

/** The side of a square with the area of a 1080p frame. */
const MEAN_SIDE = 1440;
const WIDE = 16 / 9;
/** A frame beyond this shape gets bare paper at its ends. */
const LONGEST = 2.6;
/** However high a summit is raised, this much sky stays above it. */
const LEAST_SKY = 70;

/** The frame that a landscape is composed in. Whatever its shape it has the same area, in pixels from its top left. */
export class SketchFrame {
  readonly width: number;
  readonly height: number;
  private readonly tallness: number;

  /** `relief` scales the height of every mountain. */
  constructor(
    aspect: number,
    private readonly relief = 1,
  ) {
    const stretch = Math.sqrt(clamp(aspect, 1 / LONGEST, LONGEST));
    this.width = MEAN_SIDE * stretch;
    this.height = MEAN_SIDE / stretch;
    this.tallness = clamp(0.5 - Math.log(stretch) / Math.log(WIDE));
  }

  get pixelsPerUnit(): number {
    return Math.min(this.width, this.height);
  }

  /** One value for a 16:9 frame and one for 9:16. A square takes their mean. */
  fit(wide: number, tall: number): number {
    return mix(wide, tall, this.tallness);
  }

  /** A point given for both shapes, in fractions of the frame. */
  at(wide: Point, tall: Point): Point {
    return [this.width * this.fit(wide[0], tall[0]), this.height * this.fit(wide[1], tall[1])];
  }

  /** A mountain whose foot stays where it is while its height follows the relief. */
  raise([x, y]: Point, drop: number): Site {
    const raised = Math.min(drop * this.relief, y + drop - LEAST_SKY);
    return { summit: [x, y + drop - raised], drop: raised, rise: raised };
  }
}
