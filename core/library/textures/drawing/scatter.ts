import type { Random } from '../../../basics/math/random';
import type { Line, Motif, Size, Stamp } from './Drawing';
import { line, placed, stamp } from './marks';
import { squaresIn } from './world';
import { wrapped } from './wrapped';

/** Makes something at each of so many chance places to a square of the world. */
export function scatter<Thing>(
  random: Random,
  world: Size,
  perSquare: number,
  make: (x: number, y: number) => Thing | Thing[],
): Thing[] {
  const things: Thing[] = [];
  for (let left = Math.round(perSquare * squaresIn(world)); left > 0; left--) {
    const made = make(random(0, world.width), random(0, world.height));
    if (Array.isArray(made)) things.push(...made);
    else things.push(made);
  }
  return things;
}

/** A kind of mark too small and too many to place one by one. */
export interface Speck {
  readonly perSquare: number;
  readonly colour: string;
  readonly opacity: number;
  readonly width: number;
  /** The longest, along x. */
  readonly length: number;
}

const PATCH = { width: 200, height: 100 };
const PATCHES = 3;

/** Covers the world with specks, from a few patches laid like bricks in a chance order. */
export function speckle(random: Random, world: Size, specks: readonly Speck[]): Stamp[] {
  const [columns, rows] = [Math.round(world.width / PATCH.width), Math.round(world.height / PATCH.height)];
  const patch = { width: world.width / columns, height: world.height / rows };
  const overhang = Math.max(...specks.map(({ length }) => length / 2));
  const thickest = Math.max(...specks.map(({ width }) => width));
  const motifs = Array.from({ length: PATCHES }, (): Motif => {
    const marks = specks.flatMap(({ perSquare, colour, opacity, width, length }) =>
      scatter(random, patch, perSquare, (x, y): Line => {
        const [reach, slope] = [(length * random(0.25, 1)) / 2, random(-0.4, 0.4)];
        const [u, v] = [x - patch.width / 2, y - patch.height / 2];
        return line([u - reach, v - slope, u + reach, v + slope], width, colour, opacity);
      }),
    );
    return { marks, reach: [patch.width / 2 + overhang + thickest, patch.height / 2 + thickest + 1] };
  });
  const stamps: Stamp[] = [];
  for (let row = 0; row < rows; row++) {
    const shift = random();
    for (let column = 0; column < columns; column++)
      stamps.push(
        stamp(
          motifs[Math.floor(random(0, PATCHES))],
          placed((column + shift) * patch.width, (row + 0.5) * patch.height),
        ),
      );
  }
  return wrapped(stamps, world);
}
