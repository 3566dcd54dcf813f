import { paintBoulder, plantPines } from '../forms/boulder';
import { paintCrag } from '../forms/crag';
import { paintPillar } from '../forms/pillar';
import { paintFarRange } from '../forms/range';
import type { Composition } from './composition';

/** One tower alone above the clouds, with a black outcrop at its foot and the ghost of a range far off. */
export const peak: Composition = (stage, random) => {
  const [x, y] = stage.at([random(0.31, 0.36), random(0.12, 0.16)], [random(0.42, 0.48), random(0.19, 0.23)]);
  const tall = stage.fit(1, 1.42);
  const slab = (across: number, down: number, drop: number): ReturnType<typeof stage.raise> =>
    stage.raise([x + across, y + down * tall], drop * tall);
  const horizon = stage.at([random(0.72, 0.8), random(0.56, 0.6)], [0.82, 0.55]);

  return [
    {
      depth: 5,
      damp: -1.6,
      turn: [0.55, 0.8],
      paint(sketch) {
        paintFarRange(sketch, { ...stage.raise(horizon, 115), left: 460, right: 330, rugged: 0.65, tone: 0.42 });
      },
    },
    {
      depth: 3.4,
      damp: -1.2,
      turn: [0.46, 0.7],
      paint(sketch) {
        paintPillar(sketch, { ...slab(sketch.stream()(190, 240), 270, 330), spread: 0.3, tone: 0.24 });
      },
    },
    {
      depth: 1,
      damp: 0,
      turn: [0, 0.48],
      paint(sketch) {
        const random = sketch.stream();
        const tower = { back: random(0.2, 0.34), face: random(0.04, 0.12), crown: random(0.8, 1.3) };
        paintCrag(sketch, { ...slab(0, 0, 680), ...tower, tone: 0.56 });
        paintCrag(sketch, {
          ...slab(-random(70, 120), random(230, 300), 400),
          back: 0.42,
          face: 0.12,
          tone: 0.5,
          crown: 0.7,
        });
      },
    },
    {
      depth: 0.3,
      damp: 0.3,
      turn: [0.36, 0.72],
      paint(sketch) {
        const random = sketch.stream();
        const outcrop = {
          ...slab(random(120, 170), random(530, 560), 260),
          back: 0.62,
          face: 0.3,
          cut: -0.3,
          tone: 0.95,
        };
        plantPines(sketch, paintBoulder(sketch, outcrop).back, 95, 0.45);
      },
    },
  ];
};
