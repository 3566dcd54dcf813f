import type { Point } from '../../../../basics/math/affine';
import { cloud } from '../sketch/grain';
import { arc, bell, flank, isLedge, joined, pointAt, shifted } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';
import { moss, shrub } from './trees';

export interface Pillar {
  readonly summit: Point;
  readonly drop: number;
  /** The mean angle of its sides from the vertical. */
  readonly spread: number;
  readonly tone: number;
  /** A near one is streaked and overgrown. A far one is a thin glaze. */
  readonly isNear?: boolean;
}

const NEXT_PILLAR_TIME = 0.11;

/** A limestone tower in the boneless manner: no outline, only loaded strokes pulled down through a wet wash. */
export function paintPillar(sketch: Sketch, { summit, drop, spread, tone, isNear = false }: Pillar): void {
  const [shape, random, growth] = [sketch.stream(), sketch.stream(), sketch.stream()];
  const { wetness, trees } = sketch.settings;
  const start = sketch.time;
  const step = (isNear ? 22 : 14) + 0.1 * drop;
  const long = shape() < 0.7 ? -1 : 1;
  const sides = [-1, 1].map((side) => {
    const slope =
      side === long ? { spread: 1.25 * spread + 0.06, crown: shape(0.45, 1) } : { spread: 0.7 * spread + 0.05 };
    return flank(shape, summit, { side, drop: 1.25 * drop, step, kink: isNear ? 0.6 : 0.75, ...slope });
  });
  const wash = {
    tone: tone * (isNear ? 0.22 : 0.7),
    mottle: isNear ? 0.3 : 0.18,
    pool: 0.3,
    glaze: isNear ? 0 : 0.45,
  };
  const mist = sketch.body(joined(sides[0], sides[1]), { drop, fades: isNear ? 0.7 : 0.9 }, wash);

  for (let index = 0; index < (isNear ? 13 : 4); index++) {
    const side = index % 2 ? -1 : 1;
    const [x, y] = pointAt(sides[(side + 1) / 2], random(0, 0.036 * (index + 1)));
    const radius = step * random(0.2, 0.55);
    const slope = { side, drop: drop * random(0.35, 0.75), spread: spread * random(0, 0.6), step, kink: 0.4 };
    const path = flank(random, [x - side * random(0.3, 2.4) * radius, y - radius], slope);
    const dry = [0.15, isNear ? random(0.9, 1.2) - 0.4 * wetness : 0.45] as const;
    const edge = { load: -0.6, melt: random(0.3, 0.9), rim: 0.5, swell: 0.2, taper: 0.35, dry };
    sketch.time = start + 0.12 + 0.012 * index;
    sketch.stroke(path, { coat: 'wash', radius, ink: tone * random(0.22, 0.55), inside: true, ...edge });
    if (!isNear) continue;
    const drip = arc([x, y], 0.1 * bell(random), step * random(0.5, 1.6));
    const flood = {
      radius: step * random(0.2, 0.45),
      ink: tone * random(0.3, 0.8) * (1 - index / 16),
      bleed: step * (0.1 + 0.2 * wetness),
    };
    sketch.stroke(drip, { coat: 'wash', inside: true, ...flood });
    const cleft = { radius: step * random(0.05, 0.18), ink: tone * random(0.5, 1.1), chop: bell(random) };
    const scar = shifted(
      path.slice(path.length * random(0.1, 0.3), path.length * random(0.5, 0.8)),
      -side * random(0, 1.5) * radius,
      0,
    );
    sketch.stroke(scar, { coat: 'line', inside: true, dry: [0.35, 0.95], load: -0.5, ...cleft });
  }
  for (const side of isNear ? sides.map((line) => mist.above(line, 0.55)) : []) {
    side.forEach((root, index) => {
      const lush = (0.3 + 0.25 * cloud(8 * index, summit[0])) * 2 * trees * (isLedge(side, index) ? 1 : 0.15);
      if (growth() < lush) moss(sketch, growth, root, 6, 0.8 * tone);
      if (growth() < 0.5 * lush) shrub(sketch, growth, { root, height: growth(6, 14), ink: 0.2 + tone });
    });
  }
  sketch.time = start + NEXT_PILLAR_TIME;
}
