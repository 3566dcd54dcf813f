import { paintPillar } from '../forms/pillar';
import { paintSplash } from '../forms/splash';
import { paintShoal, plantGrove } from '../forms/water';
import type { Composition } from './composition';

/** Broken ink: two mountains and a shore in a dozen quick strokes, under peaks that are barely there. */
export const splashed: Composition = (frame, random) => {
  const [x, y] = frame.at([random(0.36, 0.41), random(0.18, 0.25)], [random(0.5, 0.56), random(0.4, 0.44)]);
  const ghost = frame.at([random(0.55, 0.6), random(0.18, 0.3)], [random(0.6, 0.68), 0.17]);
  const drop = frame.fit(590, 620);
  const slant = random(0.52, 0.85);
  const guest = [x + frame.fit(random(700, 800), 370), y + frame.fit(0.48, 0.1) * drop] as const;

  return [
    {
      depth: 3.8,
      damp: 0.2,
      turn: [0.56, 0.8],
      paint(sketch) {
        const tall = frame.fit(380, 600);
        paintPillar(sketch, { ...frame.raise(ghost, tall), spread: 0.24, tone: 0.3 });
        paintPillar(sketch, {
          ...frame.raise([ghost[0] + 95, ghost[1] + 0.2 * tall], 0.7 * tall),
          spread: 0.45,
          tone: 0.22,
        });
      },
    },
    {
      depth: 1.9,
      damp: -0.4,
      turn: [0.4, 0.64],
      paint: (sketch) =>
        paintSplash(sketch, { ...frame.raise(guest, 0.42 * drop), tone: 0.7, slant: 1, hasSpurs: false }),
    },
    {
      depth: 0.2,
      damp: -0.5,
      turn: [0, 0.5],
      paint(sketch) {
        paintSplash(sketch, { ...frame.raise([x, y], drop), tone: 1.1, slant, hasSpurs: true });
        const from = [x - frame.fit(-random(330, 420), 380), y + frame.fit(1.05, 1.2) * drop] as const;
        plantGrove(
          sketch,
          paintShoal(sketch, { from, reach: frame.fit(640, 760), thickness: 14, tone: 0.85 }),
          85,
          1.3,
        );
      },
    },
  ];
};
