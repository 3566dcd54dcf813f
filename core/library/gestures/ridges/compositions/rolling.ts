import { paintFarRange, paintHill } from '../forms/range';
import { paintShoal, plantGrove } from '../forms/water';
import type { Composition } from './composition';

/** Low, wooded hills across wide water, under a great deal of sky. A stand of trees on the near shore is the black. */
export const rolling: Composition = (frame, random) => {
  const [x, y] = frame.at([random(0.58, 0.68), random(0.3, 0.39)], [random(0.55, 0.65), random(0.31, 0.35)]);
  const [long, deep] = [frame.fit(1, 0.8), frame.fit(1, 1.1)];
  const hill = (across: number, down: number, rise: number, left: number, right: number) => ({
    ...frame.raise([x + across * long + random(-70, 70), y + down * deep], rise * random(0.85, 1.15)),
    left: left * long,
    right: right * long,
  });
  const far = [hill(-620, 10, 140, 560, 560), hill(330, -30, 150, 460, 400)];
  const [host, foothill, guest] = [
    hill(0, 0, 235, 700, 600),
    hill(-440, 130, 125, 460, 360),
    hill(270, 180, 135, 560, 480),
  ];
  const shore = frame.at([random(0.1, 0.22), random(0.81, 0.85)], [random(0.14, 0.2), 0.82]);

  return [
    {
      depth: 4.6,
      damp: -1,
      turn: [0.5, 0.76],
      paint(sketch) {
        for (const range of far) paintFarRange(sketch, { ...range, rugged: 0.25, tone: 0.42 });
      },
    },
    {
      depth: 1.9,
      damp: 0.2,
      turn: [0, 0.42],
      paint(sketch) {
        paintHill(sketch, { ...host, rugged: 0.15, tone: 0.62 });
        paintHill(sketch, { ...foothill, rugged: 0.05, tone: 0.5 });
      },
    },
    {
      depth: 1.2,
      hasShore: true,
      damp: 0.2,
      turn: [0.24, 0.58],
      paint(sketch) {
        paintHill(sketch, { ...guest, rugged: 0.1, tone: 0.6 });
        const from = [x + 420 * long, y + 180 * deep + 140] as const;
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
        plantGrove(sketch, ground, frame.fit(225, 280), 1.35);
      },
    },
  ];
};
