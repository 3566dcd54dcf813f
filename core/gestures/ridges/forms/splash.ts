import type { Point } from '../../../math/affine';
import { arc, bell, flank, type Line, pointAt, RIGHT, shifted, UP } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';

export interface Splash {
  readonly summit: Point;
  readonly drop: number;
  readonly tone: number;
}

const STROKE_TIME = 0.06;

/** A headland in broken ink: a few broad, grey strokes, then black flung into them while they are wet. */
export function paintSplash(sketch: Sketch, { summit, drop, tone }: Splash): Line {
  const random = sketch.stream();
  const { wetness } = sketch.manner;
  const outline = { drop, step: 0.3 * drop, kink: 1.1 };
  const back = flank(random, summit, { ...outline, side: -1, spread: random(0.75, 0.95), crown: 0.5 });
  const face = flank(random, summit, { ...outline, side: 1, spread: random(0.1, 0.3) });
  const thirst = 0.3 * (0.5 - wetness);
  sketch.bank = undefined;

  const sweep = (from: Point, heading: number, reach: number, radius: number, ink: number): void => {
    const side = { chop: 0.8 * bell(random), load: 0.65 * Math.sign(heading), rim: 0.7, swell: 0.22, taper: 0.35 };
    const dry = [thirst, random(0.7, 1) + thirst] as const;
    const path = arc(from, heading, reach, 0.35 * bell(random), 7);
    sketch.stroke(path, { coat: 'wash', radius, ink: tone * ink, melt: random(0.2, 0.6), dry, ...side });
    sketch.time += STROKE_TIME;
  };
  sketch.stroke(arc(pointAt(back, 0.1), -0.4, 0.9 * drop), {
    coat: 'wash',
    radius: 0.26 * drop,
    ink: 0.07 * tone,
    bleed: 0.1 * drop,
  });
  for (const share of [0.02, 0.2, 0.42]) {
    sweep(
      pointAt(back, share),
      -random(0.55, 1),
      drop * random(0.75, 1.1) * (1 - share),
      drop * random(0.11, 0.17),
      random(0.14, 0.3),
    );
  }
  for (const share of [0, 0.3]) {
    const [x, y] = pointAt(face, share);
    sweep(
      [x - 0.06 * drop, y],
      0.1 * bell(random) + 0.1,
      drop * random(0.55, 0.8),
      drop * random(0.08, 0.13),
      random(0.35, 0.6),
    );
  }
  for (const [line, share] of [
    [face, 0.03],
    [back, 0.08],
    [face, 0.4],
  ] as const) {
    const radius = drop * random(0.06, 0.1);
    const path = shifted(
      arc(pointAt(line, share), -random(0.3, 1), drop * random(0.15, 0.3), bell(random)),
      0,
      0.5 * radius,
    );
    sketch.stroke(path, { coat: 'wash', radius, ink: tone * random(0.8, 1.3), bleed: radius * (0.15 + 0.5 * wetness) });
    sketch.time += STROKE_TIME;
  }
  for (const [line, from, to] of [
    [face, 0.05, 0.4],
    [face, 0.5, 0.85],
    [back, 0.1, 0.32],
  ] as const) {
    const slash = {
      radius: drop * random(0.018, 0.036),
      ink: 1.5 * tone,
      dry: [0.15 + thirst, 0.85],
      load: 0.4,
    } as const;
    sketch.stroke(line.slice(from * line.length, to * line.length), {
      coat: 'line',
      swell: 0.45,
      taper: 0.8,
      ...slash,
    });
    sketch.time += STROKE_TIME;
  }
  for (let fleck = 0; fleck < 9; fleck++) {
    const [x, y] = arc(summit, random(1.3, 2.1), drop * random(0.12, 0.45), 0, 1)[1];
    const radius = 0.8 + 2.6 * random() ** 3;
    sketch.dab([x, y + 0.15 * drop], radius, { coat: 'dots', radius, ink: 1.3 * tone, taper: 0 }, RIGHT + bell(random));
  }
  return back;
}

/** A tree in as few touches as will make one: a jerked stem, and blots for leaves. */
export function paintFlungTree(sketch: Sketch, root: Point, height: number, lean: number, ink: number): void {
  const random = sketch.stream();
  const leaves = 2 * sketch.manner.trees;
  const grow = (from: Point, heading: number, reach: number, radius: number, forks: number): void => {
    const stem = arc(from, heading, reach, 0.5 * bell(random)).map(([x, y], index): Point =>
      index ? [x + 0.035 * reach * bell(random), y] : [x, y],
    );
    sketch.stroke(stem, { coat: 'dots', radius, ink, dry: [0.15, 0.5], taper: 0.55, swell: 0.3 });
    const [x, y] = stem[4];
    if (forks) {
      grow(stem[4], heading + random(0.2, 0.7), reach * random(0.5, 0.75), 0.6 * radius, forks - 1);
      grow(
        stem[random() < 0.5 ? 2 : 3],
        heading - random(0.5, 1.1),
        reach * random(0.55, 0.85),
        0.55 * radius,
        forks - 1,
      );
    }
    for (let leaf = 0; leaf < leaves * (forks ? (forks === 1 ? 2 : 0) : 4); leaf++) {
      const size = height * (leaf ? random(0.014, 0.04) : random(0.05, 0.08));
      const brush = {
        radius: size,
        ink: ink * (leaf ? random(0.35, 1) : 0.18),
        bleed: size * (leaf ? 0.15 : 0.5),
        rim: 0.3,
      };
      const at: Point = [x + 0.07 * height * bell(random), y + 0.035 * height * bell(random)];
      sketch.dab(at, size * random(1.5, 3), { coat: 'dots', ...brush }, RIGHT + 0.35 * bell(random));
    }
  };
  if (leaves) grow([root[0], root[1] + 0.1 * height], UP - lean, 0.6 * height, 0.028 * height, 2);
}
