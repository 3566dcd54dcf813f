import type { Point } from '../../../../basics/math/affine';
import type { Random } from '../../../../basics/math/random';
import { mix } from '../../../../basics/math/scalar';
import { cloud, NOISE_SIDE } from '../sketch/grain';
import { arc, bell, type Line, RIGHT, UP } from '../sketch/lines';
import type { StrokeStyle, Sketch } from '../sketch/Sketch';

const TRUNK_JOINTS = 20;

export interface Tree {
  readonly root: Point;
  readonly height: number;
  readonly ink: number;
  /** Radians from upright, toward the right. */
  readonly lean?: number;
}

function dot(radius: number, ink: number): StrokeStyle {
  return { coat: 'dots', radius, ink, bleed: 0.2 };
}

function wetDot(radius: number, ink: number): StrokeStyle {
  return { coat: 'dots', radius, ink, bleed: 0.6 * radius };
}

/** A clump of dots that hangs from a point: wet ones that run together, then a few black ones on top. */
export function moss(sketch: Sketch, random: Random, [x, y]: Point, reach: number, ink: number): void {
  const count = random(3, 9);
  for (let index = 0; index < count; index++) {
    const isWet = index < 0.55 * count;
    const radius = 2.4 * random(0.5, 1.15) * (isWet ? 2 : 1);
    const aside = 0.8 * bell(random) * reach;
    const at: Point = [x + aside, y + 0.15 * Math.abs(aside) + 1.5 * reach * random() ** 2];
    const brush = isWet ? wetDot(radius, ink * random(0.15, 0.45)) : dot(radius, ink * random(0.9, 1.8));
    const [span, heading] = [radius * random(1.2, 2.8), RIGHT + 0.25 * bell(random)];
    // Moss may break the outline, but never drifts off into the sky.
    if (sketch.mist?.holds([at[0], at[1] + 4])) sketch.dab(at, span, brush, heading);
  }
}

export function shrub(sketch: Sketch, random: Random, { root, height, ink }: Tree): void {
  const twig = arc([root[0], root[1] + 4], UP + 0.4 * bell(random), height, 0.5 * bell(random));
  const [x, y] = twig[3];
  sketch.stroke(twig, dot(1, ink));
  sketch.dab([x, y + 0.3 * height], 0.7 * height, wetDot(0.35 * height, ink * random(0.08, 0.3)));
  for (let leaf = 0; leaf < 0.6 * height; leaf++) {
    const at: Point = [x + 0.35 * height * bell(random), y + 0.28 * height * bell(random) + 4];
    sketch.dab(at, random(3, 7), dot(random(0.9, 2.2), ink * random(0.3, 1)), RIGHT + 0.6 * bell(random));
  }
}

/** Its foliage outweighs its trunk, or a row of them would read as writing. */
export function farPine(sketch: Sketch, random: Random, { root: [x, y], height, ink }: Tree): void {
  const lean = 0.08 * bell(random);
  sketch.stroke(arc([x, y + 3], UP - lean, height + 2), dot(0.55 + 0.01 * height, 0.8 * ink));
  sketch.dab(
    [x + 0.4 * lean * height, y - 0.4 * height],
    0.6 * height,
    wetDot(Math.min(4, 0.16 * height), 0.18 * ink),
    UP,
  );
  for (let share = random(0.12, 0.3); share < 0.97; share += random(0.8, 2.4) / height) {
    const reach = height * (1.05 - share) * random(0.22, 0.55);
    const side = bell(random);
    const at: Point = [x + lean * height * share + 0.5 * side * reach, y - height * share];
    const brush = dot(0.6 + Math.min(height, 32) * random(0.008, 0.024), ink * random(0.2, 0.6));
    sketch.dab(at, reach + 1.5, brush, RIGHT - 0.35 * side);
  }
}

function trunkOf(random: Random, { root, height, lean = 0 }: Tree, crook: number): Line {
  const offset = random(0, NOISE_SIDE);
  let [x, y] = root;
  const trunk: Point[] = [[x, y + 8]];
  for (let joint = 0; joint < TRUNK_JOINTS; joint++) {
    const wander = 0.2 * cloud(11 * joint, offset) + 0.17 * cloud(47 * joint, offset + 99);
    const angle = lean * (1.4 - joint / 16) + crook * wander;
    trunk.push([(x += (Math.sin(angle) * height) / TRUNK_JOINTS), (y -= (Math.cos(angle) * height) / TRUNK_JOINTS)]);
  }
  return trunk;
}

function needles(sketch: Sketch, random: Random, [x, y]: Point, size: number, ink: number): void {
  if (random() < 0.6) sketch.dab([x, y - 0.2 * size], 2 * size, wetDot(0.45 * size, ink * random(0.05, 0.13)));
  const brush: StrokeStyle = { coat: 'dots', radius: 0.65, ink: ink * random(0.25, 0.8), swell: 0 };
  const tilt = 0.2 * bell(random);
  for (let fan = -1.4; fan < 1.5; fan += random(0.3, 0.55)) {
    const reach = size * random(0.6, 1.1) * (0.75 + 0.2 * Math.abs(fan));
    sketch.stroke(arc([x + 2 * fan, y], UP - fan + tilt, reach, 0, 2), brush);
  }
}

export function pine(sketch: Sketch, random: Random, tree: Tree): void {
  const { height, ink, lean = 0 } = tree;
  const trunk = trunkOf(random, tree, 1);
  const bark = { dry: [Math.min(0.42, 0.0028 * height), 0.2], swell: 0.15, taper: 0.65, load: 0.4 } as const;
  sketch.stroke(trunk, { coat: 'dots', radius: 0.021 * height, ink, ...bark });
  let side = lean < 0 ? -1 : 1;
  for (let joint = Math.floor(random(9, 12)); joint <= TRUNK_JOINTS; side = -side) {
    const share = joint / TRUNK_JOINTS;
    const reach = height * (1.3 - share) * random(0.3, 0.62) * (side * lean > 0 ? 1.3 : 0.7);
    const droop = mix(0.8, 1.4, share * share) + 0.15 * bell(random);
    const bough = arc(trunk[joint], side * droop, reach, 0.65 * side, 6).map(([x, y], index): Point => [
      x,
      index ? y + 0.014 * height * bell(random) : y,
    ]);
    sketch.stroke(bough, { coat: 'dots', radius: 0.008 * height, ink });
    for (let full = 0; full < reach / 4.5; full++) {
      const [x, y] = bough[Math.floor(random(2, 7))];
      needles(sketch, random, [x + 5 * bell(random), y - random(-3, 8)], 0.03 * height + random(3, 6), ink);
    }
    joint += joint < 17 ? Math.floor(random(1, 3.6)) : 1;
  }
}

/** A broadleaf tree in the manner of the Mi family: a bare stem, and tiers of wet, level dabs. */
export function leafyTree(sketch: Sketch, random: Random, tree: Tree): void {
  const { height, ink } = tree;
  const trunk = trunkOf(random, tree, 0.55);
  sketch.stroke(trunk, { coat: 'dots', radius: 0.5 + 0.017 * height, ink, dry: [0.3, 0.2], swell: 0.2, taper: 0.75 });
  let side = random() < 0.5 ? -1 : 1;
  for (let joint = Math.floor(random(7, 11)); joint <= TRUNK_JOINTS; joint += random() < 0.5 ? 1 : 2, side = -side) {
    const reach = height * (1.25 - joint / TRUNK_JOINTS) * random(0.2, 0.45);
    const branch = arc(trunk[joint], UP - side * random(0.7, 1.2), reach, -0.4 * side);
    const [x, y] = branch[3];
    const size = 0.05 * height + 0.3 * reach;
    sketch.stroke(branch, dot(0.4 + 0.005 * height, 0.8 * ink));
    sketch.dab([x, y], 2.2 * size, wetDot(0.6 * size, ink * random(0.08, 0.2)));
    for (let leaf = 0; leaf < 4 + 0.9 * size; leaf++) {
      const at: Point = [x + 0.85 * size * bell(random), y + 0.38 * size * bell(random)];
      const radius = (0.8 + 0.012 * height) * random(0.6, 1.3);
      const brush = { ...dot(radius, ink * random(0.15, 0.8)), bleed: random(0.2, 1.2) };
      sketch.dab(at, radius * random(2, 4.5), brush, RIGHT + 0.2 * bell(random));
    }
  }
}
