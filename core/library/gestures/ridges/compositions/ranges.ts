import type { Point } from '../../../../basics/math/affine';
import { paintFarRange, paintRidge } from '../forms/range';
import type { Composition } from './composition';

/** Ridge behind ridge in a sea of cloud, reaching in from either side by turns. */
export const ranges: Composition = (frame, random) => {
  const [long, tall] = [frame.fit(1, 0.85), frame.fit(1, 1.12)];
  const ridge = (wide: Point, upright: Point, rise: number, left: number, right: number) => {
    const [x, y] = frame.at(wide, upright);
    const summit: Point = [x + random(-150, 150) * long, y + random(-25, 25)];
    return { ...frame.raise(summit, rise * tall * random(0.9, 1.1)), left: left * long, right: right * long };
  };
  const ghost = ridge([0.4, 0.23], [0.35, 0.18], 170, 760, 900);
  const far = ridge([0.72, 0.25], [0.68, 0.25], 250, 950, 700);
  const middle = ridge([0.26, 0.36], [0.26, 0.39], 290, 720, 1080);
  const guest = ridge([0.88, 0.55], [0.86, 0.57], 200, 950, 560);
  const near = ridge([0.17, 0.69], [0.2, 0.77], 300, 760, 1050);

  return [
    { depth: 5, damp: -2, turn: [0.56, 0.8], paint: (on) => paintFarRange(on, { ...ghost, rugged: 0.7, tone: 0.42 }) },
    { depth: 3.4, damp: -1.5, turn: [0.44, 0.7], paint: (on) => paintFarRange(on, { ...far, rugged: 1, tone: 0.42 }) },
    {
      depth: 2,
      damp: -0.8,
      turn: [0.3, 0.6],
      paint: (on) => paintRidge(on, { ...middle, rugged: 0.9, tone: 0.62 }, 14),
    },
    {
      depth: 1.2,
      damp: -0.4,
      turn: [0.18, 0.48],
      paint: (on) => paintRidge(on, { ...guest, rugged: 0.65, tone: 0.62 }, 22),
    },
    { depth: 0, damp: 0, turn: [0, 0.36], paint: (on) => paintRidge(on, { ...near, rugged: 0.6, tone: 1.2 }, 52) },
  ];
};
