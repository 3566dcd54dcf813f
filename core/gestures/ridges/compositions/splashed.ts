import { paintPillar } from '../forms/pillar';
import { paintFlungTree, paintSplash } from '../forms/splash';
import { paintShoal } from '../forms/water';
import { pointAt } from '../sketch/lines';
import type { Composition } from './composition';

/** Broken ink: a headland and its trees in a dozen strokes, under peaks that are barely there. */
export const splashed: Composition = (stage, random) => {
  const [x, y] = stage.at([random(0.35, 0.4), random(0.47, 0.51)], [random(0.48, 0.55), random(0.57, 0.6)]);
  const ghost = stage.at([random(0.5, 0.55), 0.14], [random(0.55, 0.65), 0.17]);
  const drop = stage.fit(350, 420);

  return [
    {
      depth: 3.6,
      damp: 0.6,
      turn: [0.5, 0.8],
      paint(sketch) {
        const tall = stage.fit(470, 660);
        paintPillar(sketch, { ...stage.raise(ghost, tall), spread: 0.14, tone: 0.34 });
        paintPillar(sketch, {
          ...stage.raise([ghost[0] + 150, ghost[1] + 0.36 * tall], 0.62 * tall),
          spread: 0.22,
          tone: 0.24,
        });
      },
    },
    {
      depth: 1.8,
      damp: 0.4,
      turn: [0.42, 0.62],
      paint(sketch) {
        paintShoal(sketch, {
          from: stage.at([0.83, 0.7], [0.9, 0.53]),
          reach: -stage.fit(460, 280),
          thickness: 11,
          tone: 0.6,
        });
      },
    },
    {
      depth: 0.2,
      damp: 0.2,
      turn: [0, 0.55],
      paint(sketch) {
        const back = paintSplash(sketch, { ...stage.raise([x, y], drop), tone: 1 });
        paintShoal(sketch, { from: [x - 260, y + 0.98 * drop], reach: 700, thickness: 17, tone: 0.8 });
        paintFlungTree(sketch, back[0], 190, 0.4, 1.4);
        paintFlungTree(sketch, pointAt(back, 0.14), 125, -0.1, 0.8);
      },
    },
  ];
};
