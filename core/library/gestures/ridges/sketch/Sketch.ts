import type { Point } from '../../../../basics/math/affine';
import { createRandom, hashSeed, type Random } from '../../../../basics/math/random';
import { smoothstep } from '../../../../basics/math/scalar';
import { type Footing, FootMist } from './FootMist';
import { NOISE_SIDE, prepareGrain } from './grain';
import { arc, type Line, RIGHT } from './lines';

/** Washes are wet and creep as they dry. Lines stay crisp. Dots (moss and trees) are added last of all. */
export type Coat = 'wash' | 'line' | 'dots';

export interface StrokeStyle {
  readonly coat: Coat;
  readonly radius: number;
  readonly ink: number;
  /** Its thirst at the head and at the tail: bristles part from about 0.4, and little is left at 1. */
  readonly dry?: readonly [number, number];
  /** From -1 to 1: ink carried on one side of the tuft. */
  readonly load?: number;
  /** How far the other side is softened with water. */
  readonly melt?: number;
  /** Pigment dried at the edge. */
  readonly rim?: number;
  /** Feathering, in pixels. */
  readonly bleed?: number;
  /** The slant of a blunt head, from a brush laid on its side. Without it the brush lands on its tip. */
  readonly chop?: number;
  /** How much its width wanders, and how much of it is lost by the tail. */
  readonly swell?: number;
  readonly taper?: number;
  /** It stays within the last body laid, and fades with it. */
  readonly inside?: boolean;
}

export interface Stroke extends StrokeStyle {
  readonly kind: 'stroke';
  readonly line: Line;
  readonly time: number;
  /** The share of its ink that the mist leaves, at the head and at the tail. */
  readonly shows: readonly [number, number];
}

export interface FirstWash {
  readonly tone: number;
  readonly mottle: number;
  /** The strength of a second, smaller puddle near the top. */
  readonly pool: number;
  /** The share of what lies behind that still shows through. */
  readonly glaze?: number;
}

/** The silhouette of a form: it blanks what was painted behind it, and takes a first wash. */
export interface Body extends FirstWash {
  readonly kind: 'body';
  readonly crest: Line;
  readonly mist: FootMist;
  readonly time: number;
}

/** What the painter's controls ask of every form, each from 0 to 1. */
export interface SketchSettings {
  readonly wetness: number;
  readonly trees: number;
}

/** One layer of a landscape as a list of brush marks, in sketch pixels. It knows nothing of resolution. */
export class Sketch {
  readonly marks: (Body | Stroke)[] = [];
  /** When the next marks are made. Only the proportions matter: the layer is stretched to fit its turn. */
  time = 0;
  /** The mist that thins the next marks. */
  mist?: FootMist;
  private readonly offset: number;
  private streams = 0;

  constructor(
    private readonly seed: number,
    readonly settings: SketchSettings,
  ) {
    prepareGrain();
    this.offset = this.stream()(0, NOISE_SIDE);
  }

  /** A fresh stream for each part of a form, so that more trees or wetter strokes never reshape a rock. */
  stream(): Random {
    return createRandom(hashSeed(this.seed, this.streams++));
  }

  body(crest: Line, footing: Footing, wash: FirstWash): FootMist {
    this.mist = new FootMist(crest, footing, this.offset);
    this.marks.push({ kind: 'body', crest, mist: this.mist, time: this.time, ...wash });
    return this.mist;
  }

  stroke(line: Line, brush: StrokeStyle): void {
    if (line.length < 2) return;
    const { mist, time } = this;
    const clear = (point: Point): number =>
      mist ? smoothstep(0.15, brush.inside ? 0.7 : 0.9, mist.levelAt(point)) : 1;
    // A stroke inside a body fades with it, but one that starts deep in the mist must not outshow the wash round it.
    const shows = [clear(line[0]), clear(line[brush.inside ? 0 : line.length - 1])] as const;
    if (shows[0] + shows[1] > 0) this.marks.push({ kind: 'stroke', line, time, shows, ...brush });
  }

  /** A touch of the brush, centred on a point. */
  dab([x, y]: Point, reach: number, brush: StrokeStyle, heading = RIGHT): void {
    const start: Point = [x - (Math.sin(heading) * reach) / 2, y - (Math.cos(heading) * reach) / 2];
    this.stroke(arc(start, heading, reach, 0.4 * Math.sin(x * y), 3), { swell: 0.2, taper: 0.45, ...brush });
  }
}
