import { noise1 } from '../../basics/math/noise';
import type { Random } from '../../basics/math/random';
import { mix, smoothstep } from '../../basics/math/scalar';

export interface BrushKind {
  /** Against a round brush. */
  readonly width: number;
  /** The footprint's depth over its width: 1 is round. */
  readonly depth: number;
  /** The width left at no pressure. */
  readonly tip: number;
  readonly water: number;
  /** How fast its ink is used. */
  readonly thirst: number;
  /** How far apart its tufts stand before it has dried at all. */
  readonly wear: number;
  /** How much paler one side is loaded than the other. */
  readonly grading: number;
}

export const BRUSHES = {
  liner: { width: 0.2, depth: 1, tip: 0.25, water: 0.7, thirst: 0.55, wear: 0, grading: 0.2 },
  round: { width: 1, depth: 1, tip: 0.1, water: 1, thirst: 1, wear: 0, grading: 1 },
  mop: { width: 1.15, depth: 1, tip: 0.14, water: 1.7, thirst: 0.55, wear: 0, grading: 1.55 },
  flat: { width: 1, depth: 0.22, tip: 0.62, water: 0.55, thirst: 0.9, wear: 0.08, grading: 0.6 },
  worn: { width: 1.1, depth: 0.4, tip: 0.58, water: 0.25, thirst: 1, wear: 0.55, grading: 0.4 },
} satisfies Record<string, BrushKind>;

/** Hairs cling together. `across` and `along` place things on the footprint, from -1 to 1. */
export interface Tuft {
  readonly across: number;
  readonly along: number;
  readonly load: number;
  /** Its own stretch of noise. */
  readonly lane: number;
}

export interface Hair {
  readonly tuft: number;
  readonly across: number;
  readonly along: number;
  readonly isStray: boolean;
  readonly lane: number;
  /** How much of the brush's ink is used by the time this hair starves. */
  readonly lasts: number;
  readonly tone: number;
}

export interface Brush {
  readonly kind: BrushKind;
  readonly tufts: readonly Tuft[];
  readonly hairs: readonly Hair[];
}

const STRAY_SHARE = 0.07;
const LARGEST_TUFT = 0.13;

/** Hairs stand on a footprint with depth, which cannot pinch shut in a hairpin as a ribbon would. */
export function makeBrush(kind: BrushKind, count: number, random: Random): Brush {
  const tufts: Tuft[] = [];
  const hairs: Hair[] = [];
  const lane = random(0, 999);
  const darkSide = random() < 0.7 ? 1 : -1;
  for (let index = 0, left = 0; index < count; index++, left--) {
    if (left <= 0) {
      left = 3 + Math.floor(random() ** 2 * LARGEST_TUFT * count);
      const across = Math.min(1, (2 * (index + left / 2)) / count - 1);
      tufts.push({ across, along: random(-1, 1), load: random(), lane: random(0, 6e4) });
    }
    const tuft = tufts[tufts.length - 1];
    const across = (2 * (index + random())) / count - 1;
    const side = darkSide * across;
    const depth = kind.depth * Math.sqrt(1 - across ** (kind.depth < 1 ? 8 : 2));
    const paleness = smoothstep(-0.6, 1, side + 0.45 * noise1(lane + across * 4));
    hairs.push({
      tuft: tufts.length - 1,
      across,
      // A third stand at the heel, which gives the landing its edge.
      along: depth * (index % 3 ? 0.45 * tuft.along + 0.55 * random(-1, 1) : random(-1, -0.6)),
      isStray: random() < STRAY_SHARE,
      lane: random(0, 6e4),
      lasts:
        (0.62 + 0.5 * tuft.load + 0.5 * random() ** 4) *
        (1 - 0.2 * side + 0.2 * Math.cos(side * 5.5 + 3.6 + 2 * noise1(lane))),
      tone: 1.5 * mix(1, 0.3 ** kind.grading, paleness) * random(0.8, 1.2) * mix(0.86, 1.14, tuft.load),
    });
  }
  return { kind, tufts, hairs };
}
