import { mix } from '../../../../basics/math/scalar';
import { paintBoulder, plantPines } from '../forms/boulder';
import { paintCrag } from '../forms/crag';
import { paintPillar } from '../forms/pillar';
import { paintFarRange, paintHill } from '../forms/range';
import type { Composition, Site } from './composition';

/** A host peak of stacked slabs and a spur below a belt of mist, with pines on a black rock close by. */
export const massif: Composition = (frame, random) => {
  const [x, y] = frame.at([random(0.28, 0.37), random(0.09, 0.17)], [random(0.42, 0.48), random(0.12, 0.15)]);
  const tall = frame.fit(1, 1.4);
  const slab = (across: number, down: number, drop: number): Site =>
    frame.raise([x + across, y + down * tall], drop * tall);
  const lean = random();
  const [back, face] = [mix(0.42, 0.8, lean) / tall, mix(0.3, 0.14, lean) / tall];
  const horizon = frame.at([random(0.72, 0.78), random(0.34, 0.46)], [0.86, 0.41]);
  const rock = frame.at([random(0.14, 0.21), random(0.74, 0.79)], [random(0.26, 0.32), 0.85]);
  // The rock either answers the host from the other corner, or stands under it and leaves that corner empty.
  const answers = random() < 0.65;

  return [
    {
      depth: 5,
      damp: -2.2,
      turn: [0.5, 0.74],
      paint(sketch) {
        paintFarRange(sketch, { ...frame.raise(horizon, 150), left: 520, right: 400, rugged: 0.7, tone: 0.42 });
        const nearer = frame.raise([horizon[0] - 210, horizon[1] + 75], 95);
        paintFarRange(sketch, { ...nearer, left: 260, right: 420, rugged: 0.4, tone: 0.4 });
      },
    },
    {
      depth: 3.5,
      damp: -1.8,
      turn: [0.42, 0.66],
      paint(sketch) {
        const random = sketch.stream();
        paintPillar(sketch, { ...slab(random(230, 290), random(90, 170), 380), spread: 0.36, tone: 0.26 });
        paintPillar(sketch, { ...slab(random(330, 380), random(230, 270), 240), spread: 0.5, tone: 0.22 });
        paintFarRange(sketch, { ...slab(-random(280, 340), 200, 240), left: 340, right: 250, rugged: 1, tone: 0.22 });
      },
    },
    {
      depth: 1.4,
      damp: 0,
      turn: [0, 0.42],
      paint(sketch) {
        const random = sketch.stream();
        const slabs = [
          { ...slab(0, 0, 590), tone: 0.47, crown: 1.3 },
          { ...slab(-random(130, 200), random(190, 250), 320), tone: 0.38, crown: 1 },
          { ...slab(random(70, 110), random(110, 190), 430), tone: 0.63, crown: 0.7 },
        ];
        for (const { crown, ...rest } of slabs) {
          const sides = { back: back * random(0.85, 1.1), face: face * random(0.8, 1.3) };
          paintCrag(sketch, { ...rest, ...sides, crown: crown * random(0.7, 1.3) });
        }
      },
    },
    {
      depth: 1,
      damp: 0,
      turn: [0.22, 0.54],
      paint(sketch) {
        const random = sketch.stream();
        const shift = answers ? frame.fit(random(-120, 20), -190) : frame.fit(random(110, 200), 60);
        paintHill(sketch, { ...slab(shift + 340, 610, 115), left: 200, right: 340, rugged: 0.3, tone: 0.36 });
        const spur = { back: random(0.7, 0.9), face: random(0.45, 0.65), tone: 0.62, crown: random(0.9, 1.6) };
        paintCrag(sketch, { ...slab(shift + random(40, 130), random(450, 490), 290), ...spur });
      },
    },
    {
      depth: 0,
      damp: 0.1,
      turn: [0.52, 0.8],
      mirrored: answers,
      paint(sketch) {
        const random = sketch.stream();
        const [x, y] = rock;
        const cut = -random(0.35, 0.6);
        const back = paintBoulder(sketch, { summit: [x, y], drop: 420, back: 1.3, face: 0.62, cut, tone: 1 });
        const summit = [x + random(130, 190), y + random(130, 160)] as const;
        paintBoulder(sketch, { summit, drop: 200, back: 1, face: 0.62, cut, tone: 0.6 });
        plantPines(sketch, back, random(140, 185), random(0.2, 0.55));
      },
    },
  ];
};
