import { clamp } from '../math/scalar';

/** Control points (x1, y1, x2, y2), as in CSS's `cubic-bezier()`. */
export type Bezier = readonly [number, number, number, number];

const BISECTIONS = 32;
/** Bloom's time constant, as a share of the beat. */
const BLOOM_TAU = 0.3;

/** The least input at which a function that rises over 0..1 reaches `target`. */
export function firstReach(rising: (input: number) => number, target: number): number {
  let low = 0;
  let high = 1;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < target) low = middle;
    else high = middle;
  }
  return high;
}

function cubic(first: number, second: number, along: number): number {
  const rest = 1 - along;
  return 3 * rest * along * (rest * first + along * second) + along ** 3;
}

function bezierAt([x1, y1, x2, y2]: Bezier, share: number): number {
  return cubic(
    y1,
    y2,
    firstReach((along) => cubic(x1, x2, along), share),
  );
}

interface Verb {
  readonly label: string;
  readonly at: (share: number) => number;
}

/** The built-in curves, named for how ink moves. */
export const VERBS = {
  breathe: { label: 'Breathe', at: (share) => bezierAt([0.7, 0, 0.5, 1], share) },
  fall: { label: 'Fall', at: (share) => share ** 2 },
  strike: { label: 'Strike', at: (share) => share ** 3 },
  draw: { label: 'Draw', at: (share) => bezierAt([0.5, 0.08, 0.42, 0.86], share) },
  bloom: { label: 'Bloom', at: (share) => Math.expm1(-share / BLOOM_TAU) / Math.expm1(-1 / BLOOM_TAU) },
  bleed: { label: 'Bleed', at: Math.sqrt },
  drift: { label: 'Drift', at: (share) => share },
  dissolve: { label: 'Dissolve', at: (share) => share * share * (3 - 2 * share) },
} satisfies Record<string, Verb>;

export type VerbName = keyof typeof VERBS;
export const VERB_NAMES = Object.keys(VERBS) as VerbName[];

export type Easing = VerbName | { readonly bezier: Bezier };

/** Exactly 0 up to the start and exactly 1 from the end. */
export function ease(easing: Easing, share: number): number {
  if (share <= 0 || share >= 1) return clamp(share);
  return typeof easing === 'string' ? VERBS[easing].at(share) : bezierAt(easing.bezier, share);
}
