import type { Point } from '../../../../basics/math/affine';
import { cloud, NOISE_SIDE } from '../sketch/grain';
import { arc, bell, type Line, RIGHT } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';
import { leafyTree, shrub } from './trees';

export interface Shoal {
  /** Its thick end, from which it tapers `reach` to the right, or to the left if that is negative. */
  readonly from: Point;
  readonly reach: number;
  readonly thickness: number;
  readonly tone: number;
}

const NEXT_SHOAL_TIME = 0.1;

/** A spit of land in still water: a few long, level strokes that run dry. Returns its upper edge. */
export function paintShoal(sketch: Sketch, { from: [x, y], reach, thickness, tone }: Shoal): Line {
  const random = sketch.stream();
  const offset = random(0, NOISE_SIDE);
  const way = Math.sign(reach);
  const level = (from: number, to: number, below: number): Line =>
    Array.from({ length: 40 }, (_, index) => {
      const along = reach * (from + ((to - from) * index) / 39);
      return [x + along, y + below + 0.16 * thickness * cloud(0.3 * along, offset + 4 * below)];
    });
  sketch.mist = undefined;
  const wet = { coat: 'wash', rim: 0.4, swell: 0.3, taper: 0.9 } as const;
  sketch.stroke(level(-0.15, 1, 0.5 * thickness), {
    ...wet,
    radius: thickness,
    ink: 0.2 * tone,
    bleed: 0.3 * thickness,
    melt: 0.9,
  });
  for (let index = 0; index < 4; index++) {
    const start = index ? random(-0.1, 0.45) : -0.05;
    const line = level(start, start + random(0.4, 0.8), thickness * index * random(0.3, 0.6));
    const dry = [0.25 - 0.3 * sketch.settings.wetness + 0.08 * index, 0.85] as const;
    const radius = thickness * random(0.5, 0.8) * 0.72 ** index;
    sketch.stroke(line, {
      ...wet,
      radius,
      ink: tone * random(0.4, 0.7) * 0.8 ** index,
      load: 0.6 * way,
      melt: 0.4,
      dry,
    });
    const bankLine = level(start + random(0, 0.1), start + random(0.25, 0.6), thickness * (0.5 * index + 0.3));
    sketch.stroke(bankLine, {
      coat: 'line',
      radius: 0.8 + 0.13 * thickness,
      ink: tone * random(0.3, 0.8),
      dry: [0.35, 0.85],
      swell: 0.4,
    });
    sketch.time += NEXT_SHOAL_TIME / 4;
  }
  return level(0, 0.75, -0.2 * thickness);
}

/** Trees up to `height` tall in a stand near the start of some ground, with scrub thinning out beyond. */
export function plantGrove(sketch: Sketch, ground: Line, height: number, ink: number): void {
  const random = sketch.stream();
  const { trees } = sketch.settings;
  const rootAt = (share: number): Point => ground[Math.floor(share * (ground.length - 1))];
  sketch.mist = undefined;
  for (let index = 0; index < 12 * trees; index++) {
    const [x, y] = rootAt(index % 3 === 2 ? random(0.36, 0.55) : 0.04 + ((0.16 + 0.113 * index) % 0.28));
    const size = index ? random(0.45, 0.85) * (index % 3 === 2 ? 0.7 : 1) : 1;
    const root: Point = [x + 4 * bell(random), y + 2];
    leafyTree(sketch, random, {
      root,
      height: height * size,
      ink: ink * size * size,
      lean: 0.07 + 0.12 * bell(random),
    });
  }
  const offset = random(0, NOISE_SIDE);
  for (let index = 0; index < 150 * trees; index++) {
    const share = 0.8 * random() ** 1.6;
    const [x, y] = rootAt(share);
    const lush = (1 - share) * (0.6 + 0.5 * cloud(2 * x, offset));
    const size = (4 + 0.1 * height) * lush * random(0.5, 1.3);
    if (size < 2.5) continue;
    const at: Point = [x + random(-8, 8), y - size * random(0, 1)];
    sketch.dab(at, 1.8 * size, { coat: 'dots', radius: 0.55 * size, ink: ink * random(0.06, 0.22), bleed: 0.3 * size });
    if (index % 4 === 0) shrub(sketch, random, { root: [at[0], y], height: 1.6 * size, ink: 0.5 * ink });
  }
}

/** What stands above a waterline shows below it as one soft stroke, crossed by a few ripples. */
export function paintReflection(sketch: Sketch, [x, y]: Point, width: number, depth: number, tone: number): void {
  const random = sketch.stream();
  sketch.mist = undefined;
  for (let below = 0; below < depth; below += random(5, 14)) {
    const share = below / depth;
    const reach = width * (1 - 0.65 * share) * random(0.55, 1.15);
    const radius = random(3, 12) * (1 - 0.4 * share);
    const line = arc([x - reach / 2 + 0.07 * width * bell(random), y + below], RIGHT, reach, 0, 6);
    const brush = { radius, ink: tone * (1 - 0.8 * share) * random(0.3, 0.8), bleed: radius * random(0.2, 0.9) };
    sketch.stroke(line, { coat: 'wash', taper: 0.5, ...brush });
    sketch.time += 0.004;
  }
}
