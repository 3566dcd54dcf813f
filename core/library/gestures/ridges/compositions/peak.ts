import { plantPines } from '../forms/boulder';
import { paintCrag } from '../forms/crag';
import { paintPillar } from '../forms/pillar';
import { paintFarRange } from '../forms/range';
import type { Composition, Site } from './composition';

/** One tower alone above the clouds, black at the summit, with the ghost of a range far off. */
export const peak: Composition = (frame, random) => {
  const [x, y] = frame.at([random(0.31, 0.38), random(0.16, 0.2)], [random(0.42, 0.48), random(0.19, 0.23)]);
  const tall = frame.fit(1, 1.42);
  const slab = (across: number, down: number, drop: number): Site =>
    frame.raise([x + across, y + down * tall], drop * tall);
  const horizon = frame.at([random(0.72, 0.8), random(0.54, 0.66)], [0.82, 0.55]);

  return [
    {
      depth: 5,
      damp: -1.6,
      turn: [0.55, 0.8],
      paint(sketch) {
        paintFarRange(sketch, { ...frame.raise(horizon, 115), left: 560, right: 400, rugged: 0.65, tone: 0.48 });
      },
    },
    {
      depth: 3.4,
      damp: -1.2,
      turn: [0.46, 0.7],
      paint(sketch) {
        const random = sketch.stream();
        const across = random(240, 300);
        paintPillar(sketch, { ...slab(across, random(220, 290), 330), spread: 0.22, tone: 0.22 });
        paintPillar(sketch, { ...slab(across + random(70, 110), random(330, 380), 240), spread: 0.4, tone: 0.2 });
      },
    },
    {
      depth: 0.4,
      damp: 0,
      turn: [0, 0.52],
      paint(sketch) {
        const random = sketch.stream();
        const tower = { back: random(0.3, 0.52) / tall, face: random(0.05, 0.14), crown: random(1, 1.6) };
        if (random() < 0.6) {
          const twin = slab(-random(190, 260), random(110, 220), 400);
          paintCrag(sketch, { ...twin, back: random(0.25, 0.5), face: 0.1, tone: 0.26, crown: 0.7 });
        }
        plantPines(sketch, paintCrag(sketch, { ...slab(0, 0, 690), ...tower, tone: 0.46, cap: 0.95 }), 62, 0.4);
        const buttress = slab(random(-130, 150), random(330, 410), 340);
        paintCrag(sketch, { ...buttress, back: random(0.4, 0.7), face: random(0.15, 0.35), tone: 0.4, crown: 0.9 });
      },
    },
  ];
};
