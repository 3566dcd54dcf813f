import { paintBoulder, plantPines } from '../forms/boulder';
import { paintCrag } from '../forms/crag';
import { paintPillar } from '../forms/pillar';
import { paintFarRange } from '../forms/range';
import type { Composition } from './composition';

/** A black cliff close on one side, with a pine hanging over the drop, and a paler wall across the gap. */
export const gorge: Composition = (frame, random) => {
  const [x, y] = frame.at([random(0.12, 0.18), random(0.3, 0.46)], [random(0.16, 0.22), random(0.54, 0.58)]);
  const [wallX, wallY] = frame.at([random(0.15, 0.24), random(0.14, 0.3)], [0.22, random(0.15, 0.19)]);
  const gap = frame.at([random(0.5, 0.55), random(0.38, 0.48)], [0.33, 0.24]);
  const tall = frame.fit(1, 1.3);

  return [
    {
      depth: 5,
      damp: -2,
      turn: [0.56, 0.8],
      paint(sketch) {
        paintFarRange(sketch, {
          ...frame.raise([gap[0] - 130, gap[1] + 90], 150),
          left: 380,
          right: 380,
          rugged: 0.8,
          tone: 0.42,
        });
      },
    },
    {
      depth: 3.4,
      damp: -1.5,
      turn: [0.48, 0.72],
      paint(sketch) {
        paintPillar(sketch, { ...frame.raise([gap[0] + 150, gap[1] - 70], 380 * tall), spread: 0.26, tone: 0.28 });
        paintPillar(sketch, { ...frame.raise([gap[0] + 50, gap[1] + 90], 250 * tall), spread: 0.32, tone: 0.22 });
      },
    },
    {
      depth: 2,
      damp: -0.3,
      turn: [0.26, 0.62],
      mirrored: true,
      paint(sketch) {
        const random = sketch.stream();
        paintCrag(sketch, {
          ...frame.raise([wallX, wallY], 520 * tall),
          back: random(0.4, 0.8),
          face: 0.1,
          tone: 0.55,
          crown: 1.5,
        });
        const buttress = frame.raise([wallX + random(120, 170), wallY + random(210, 260) * tall], 350 * tall);
        paintCrag(sketch, { ...buttress, back: 0.5, face: 0.2, tone: 0.62 });
      },
    },
    {
      depth: 0,
      damp: 0.1,
      turn: [0, 0.38],
      paint(sketch) {
        const random = sketch.stream();
        const cliff = { ...frame.raise([x, y], 620), back: random(1, 1.3), face: 0.02, cut: -0.25, tone: 0.95 };
        const back = paintBoulder(sketch, cliff);
        const ledge = frame.raise([x + random(120, 180), y + random(330, 390)], 330);
        paintBoulder(sketch, { ...ledge, back: 0.75, face: 0.2, cut: -0.25, tone: 0.42 });
        plantPines(sketch, back, random(190, 240), random(0.6, 1));
      },
    },
  ];
};
