import type { Point } from '../../../../basics/math/affine';
import type { Random } from '../../../../basics/math/random';
import { length, mix } from '../../../../basics/math/scalar';
import { cloud, NOISE_SIDE } from './grain';

// Lengths are sketch pixels. A heading is in radians from straight down, and turns toward the right.

export type Line = readonly Point[];

export const RIGHT = Math.PI / 2;
export const UP = Math.PI;
/** The distance between the points of a flank or a skyline. */
const PACE = 4;

/** How far a flank may run sideways: a fixed part, and a part in proportion to its drop. */
const WIDEST = { pixels: 330, perDrop: 1, ever: 880 };
const LEDGE_HEADING = 0.95;

/** From -2 to 2, and mostly near 0. */
export function bell(random: Random): number {
  return random(-1, 1) + random(-1, 1);
}

/** The point at some share of a line's points. */
export function pointAt(line: Line, share: number): Point {
  return line[Math.min(line.length - 1, Math.floor(share * line.length))];
}

export function shifted(line: Line, dx: number, dy: number): Line {
  return line.map(([x, y]) => [x + dx, y + dy]);
}

/** Whether the ground at a point of a line is level enough for anything to grow on it. */
export function isLedge(line: Line, index: number): boolean {
  const [from, to] = [line[Math.max(0, index - 1)], line[index]];
  return to[1] - from[1] <= Math.cos(LEDGE_HEADING) * length(to[0] - from[0], to[1] - from[1]);
}

export function arc([x, y]: Point, heading: number, reach: number, bend = 0, pieces = 4): Line {
  const line: Point[] = [[x, y]];
  for (let piece = 0; piece < pieces; piece++) {
    const angle = heading + (bend * (piece + 0.5)) / pieces;
    line.push([(x += (Math.sin(angle) * reach) / pieces), (y += (Math.cos(angle) * reach) / pieces)]);
  }
  return line;
}

export interface Slope {
  /** -1 falls to the left, 1 to the right. */
  readonly side: number;
  readonly drop: number;
  /** Its mean angle from the vertical. */
  readonly spread: number;
  /** The length of a typical ledge or cliff. */
  readonly step: number;
  /** How sharply ledges and cliffs differ. */
  readonly kink?: number;
  /** Starts along a summit this many steps wide, where otherwise it would start down a cliff. */
  readonly crown?: number;
}

/** One side of a mountain, stepping down in ledges and cliffs by turns: noise alone makes only dunes. */
export function flank(random: Random, summit: Point, { side, drop, spread, step, kink = 1, crown }: Slope): Line {
  const line = [summit];
  const offset = random(0, NOISE_SIDE);
  let [x, y] = summit;
  let heading = 1.3;

  const walk = (reach: number, aimAt: (share: number) => number): void => {
    for (let run = 0; run < reach; run += PACE) {
      heading = mix(heading, aimAt(run / reach), 0.65);
      const walked = line.length * PACE;
      const angle = heading + 0.13 * kink * cloud(3 * walked, offset) + 0.2 * cloud(13 * walked, offset + 99);
      line.push([(x += side * Math.sin(angle) * PACE), (y += Math.cos(angle) * PACE)]);
    }
  };

  const shoulder = Math.max(spread, crown ? random(0.9, 1.15) : 0.45);
  walk(step * (crown ?? 0.7), (share) => mix(1.5, shoulder, Math.sqrt(share)));
  const widest = Math.min(WIDEST.pixels + WIDEST.perDrop * drop, WIDEST.ever);
  for (let onLedge = !crown; y < summit[1] + drop && Math.abs(x - summit[0]) < widest; onLedge = !onLedge) {
    const mean = spread + (0.2 * (y - summit[1])) / drop;
    const aim = Math.max(0.06, mean + kink * (onLedge ? random(0.25, 0.8) : -random(0.1, 0.42)));
    const climbsToKnoll = onLedge && random() < 0.4 * kink * kink;
    if (climbsToKnoll) walk(step * random(0.5, 1), (share) => mix(2.05, 0.9, share));
    else walk(step * (onLedge ? mix(0.15, 0.8, random() ** 2) : random(0.35, 1.6)), () => aim);
  }
  return line;
}

/** Two flanks that share a summit, as one line from left to right. */
export function joined(left: Line, right: Line): Line {
  return [...left.slice(1).reverse(), ...right];
}

export interface Extent {
  /** How far it runs on each side of its highest part. */
  readonly left: number;
  readonly right: number;
  readonly rise: number;
  /** From 0, rounded downs, to 1, a saw of broken summits. */
  readonly rugged: number;
}

const SKYLINE_OCTAVES = 6;
/** Summits all lean one way, as tilted strata do. Upright ones read as a row of cones. */
const STRATA_LEAN = 0.5;

/** The crest of a whole range, from left to right. It sinks by about `rise` at both ends. */
export function skyline(random: Random, [centre, top]: Point, { left, right, rise, rugged }: Extent): Line {
  const wavelength = mix(3.3, 1.6, rugged) * rise * random(0.85, 1.25);
  const lean = STRATA_LEAN * random(0.6, 1.2);
  const waves = Array.from({ length: SKYLINE_OCTAVES }, (_, octave) => ({
    rate: (Math.PI * 2.13 ** octave) / wavelength,
    // The second wave is nearly as high as the first, which gives every summit a shoulder or a twin.
    height: rise * (octave ? 0.25 * mix(0.34, 0.44, rugged) ** (octave - 1) : 0.36),
    offset: random(0, NOISE_SIDE),
    shift: octave ? random(0.7, 2.4) : random(-0.5, 0.5),
  }));
  const line: Point[] = [];
  for (let along = -left; along <= right; along += PACE) {
    let relief = 0;
    for (const { rate, height, offset, shift } of waves) {
      const phase = along * rate;
      const wave = Math.sin(phase + shift + 0.5 * (cloud(6 * phase, offset) - cloud(0, offset)));
      const peaked = 1 - Math.sqrt(wave * wave + mix(0.55, 0.15, Math.sqrt(rugged)));
      relief += height * (peaked - 0.15) * (1 + 0.24 * cloud(7 * phase, offset + 200));
    }
    const outward = along < 0 ? -along / left : along / right;
    const sunk = 0.88 * outward ** 1.3;
    relief *= 1 - 0.6 * outward;
    line.push([centre + along + lean * relief, top + rise * sunk - relief + 0.5 * cloud(9 * along, top)]);
  }
  const highest = Math.min(...line.map(([, y]) => y));
  return shifted(line, 0, top - highest);
}
