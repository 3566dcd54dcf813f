import { paintFarRange, paintHill } from '../forms/range';
import { paintShoal, plantGrove } from '../forms/water';
import type { Composition } from './composition';

/** Low, wooded hills across wide water, under a great deal of sky. A stand of trees on the near shore is the black. */
export const rolling: Composition = (stage, random) => {
  const [x, y] = stage.at([random(0.6, 0.68), random(0.36, 0.4)], [random(0.55, 0.65), random(0.31, 0.35)]);
  const [long, deep] = [stage.fit(1, 0.72), stage.fit(1, 1.5)];
  const hill = (across: number, down: number, rise: number, left: number, right: number) => ({
    ...stage.raise([x + across * long, y + down * deep], rise),
    left: left * long,
    right: right * long,
  });
  const shore = stage.at([random(0.13, 0.18), random(0.81, 0.84)], [random(0.14, 0.2), 0.82]);

  return [
    {
      depth: 4.6,
      damp: -1,
      turn: [0.5, 0.76],
      paint(sketch) {
        paintFarRange(sketch, { ...hill(-560, 10, 130, 520, 520), rugged: 0.35, tone: 0.42 });
        paintFarRange(sketch, { ...hill(330, -30, 150, 420, 360), rugged: 0.4, tone: 0.4 });
      },
    },
    {
      depth: 1.9,
      damp: 0.2,
      turn: [0, 0.42],
      paint(sketch) {
        paintHill(sketch, { ...hill(0, 0, 210, 560, 500), rugged: 0.3, tone: 0.62 });
        paintHill(sketch, { ...hill(-400, 125, 110, 380, 300), rugged: 0.15, tone: 0.5 });
      },
    },
    {
      depth: 1.2,
      damp: 0.2,
      turn: [0.24, 0.58],
      paint(sketch) {
        paintHill(sketch, { ...hill(270, 165, 125, 480, 420), rugged: 0.2, tone: 0.6 });
        const from = [x + 420 * long, y + 165 * deep + 135] as const;
        paintShoal(sketch, { from, reach: -820 * long, thickness: 8, tone: 0.55 });
      },
    },
    {
      depth: 0,
      damp: 0,
      turn: [0.5, 0.78],
      paint(sketch) {
        const ground = paintShoal(sketch, { from: shore, reach: 640, thickness: 22, tone: 1.15 });
        paintShoal(sketch, { from: [shore[0] + 330, shore[1] + 70], reach: 380, thickness: 6, tone: 0.45 });
        plantGrove(sketch, ground, stage.fit(190, 240), 1.35);
      },
    },
  ];
};
