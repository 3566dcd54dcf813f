import { paintPillar } from '../forms/pillar';
import { paintReflection, paintShoal, plantGrove } from '../forms/water';
import type { Sketch } from '../sketch/Sketch';
import type { Composition, SketchFrame } from './composition';

/** How far right of the group's middle a tower stands, its height against the tallest, and its tone. */
type Tower = readonly [across: number, height: number, tone: number];

function paintGroup(
  sketch: Sketch,
  frame: SketchFrame,
  [x, y]: readonly number[],
  tallest: number,
  towers: readonly Tower[],
  isNear = false,
): void {
  const random = sketch.stream();
  for (const [across, height, tone] of towers) {
    const drop = tallest * height * (height < 1 ? random(0.85, 1.1) : random(0.92, 1.1));
    const summit = [x + across * random(0.8, 1.25) + random(-20, 20), y - 0.92 * drop] as const;
    paintPillar(sketch, {
      ...frame.raise(summit, drop),
      spread: random(0.22, 0.32) + 0.2 * (1 - height),
      tone,
      isNear,
    });
  }
}

/** Limestone towers along a river, in wet ink without outlines, over their own reflections. */
export const river: Composition = (frame, random) => {
  const near = frame.at([random(0.25, 0.35), random(0.71, 0.74)], [random(0.33, 0.38), 0.73]);
  const middle = frame.at([random(0.66, 0.76), 0.63], [0.72, 0.5]);
  const far = frame.at([0.6, 0.59], [0.56, 0.35]);
  const tall = frame.fit(1, 1.25);

  return [
    {
      depth: 4.8,
      damp: -0.8,
      turn: [0.52, 0.78],
      paint(sketch) {
        paintGroup(sketch, frame, far, 300 * tall, [
          [-150, 1, 0.45],
          [-40, 0.7, 0.36],
          [120, 0.5, 0.36],
          [frame.fit(470, -400), 0.62, 0.4],
          [frame.fit(550, -310), 0.45, 0.36],
        ]);
      },
    },
    {
      depth: 2.6,
      hasShore: true,
      damp: -0.2,
      turn: [0.34, 0.66],
      paint(sketch) {
        const [x, y] = middle;
        paintGroup(sketch, frame, middle, 270 * tall, [
          [0, 1, 0.34],
          [60, 0.85, 0.44],
          [165, 0.5, 0.44],
        ]);
        paintReflection(sketch, [x + 50, y + 22], 280, 90, 0.16);
        plantGrove(sketch, paintShoal(sketch, { from: [x + 230, y], reach: -560, thickness: 6, tone: 0.9 }), 30, 1.4);
      },
    },
    {
      depth: 0.9,
      damp: 0.4,
      turn: [0.14, 0.44],
      paint: (sketch) =>
        paintGroup(
          sketch,
          frame,
          [near[0], near[1] - 25],
          485 * tall,
          [
            [125, 1, 0.34],
            [290, 0.5, 0.36],
          ],
          true,
        ),
    },
    {
      depth: 0.3,
      hasShore: true,
      damp: 0.6,
      turn: [0, 0.4],
      paint(sketch) {
        const [x, y] = near;
        paintGroup(
          sketch,
          frame,
          near,
          580 * tall,
          [
            [-30, 1, 0.8],
            [-125, 0.76, 0.6],
          ],
          true,
        );
        sketch.time += 0.25;
        paintReflection(sketch, [x, y + 34], 400, 170, 0.11);
        plantGrove(sketch, paintShoal(sketch, { from: [x - 270, y], reach: 760, thickness: 12, tone: 0.9 }), 70, 1.3);
      },
    },
  ];
};
