import type { Point } from '../../../basics/math/affine';
import { noise1 } from '../../../basics/math/noise';
import { pick, type Random } from '../../../basics/math/random';
import { length, mix, TAU } from '../../../basics/math/scalar';

/** Lines for the knife, over a square from -1 to 1. They may run past it: the stone's border ends them. */
export type Pattern = (random: Random) => Point[][];

const STEPS = 72;

function trace(at: (share: number) => Point): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => at(step / STEPS));
}

function circle(x: number, y: number, radius: number): Point[] {
  return trace((share) => [x + radius * Math.cos(TAU * share), y + radius * Math.sin(TAU * share)]);
}

/** The stretches of a line that pass a test. */
function partsWhere(line: readonly Point[], isKept: (point: Point) => boolean): Point[][] {
  const parts: Point[][] = [[]];
  for (const point of line) {
    if (isKept(point)) parts[parts.length - 1].push(point);
    else parts.push([]);
  }
  return parts.filter((part) => part.length > 1);
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Rings from two raindrops, meeting along a seam. */
const ripples: Pattern = (random) => {
  const angle = random(0, TAU);
  const spacing = random(0.27, 0.31);
  const drops = [0.36, -0.82].map((away): Point => [away * Math.cos(angle), away * Math.sin(angle)]);
  return drops.flatMap(([x, y], index) => {
    const [otherX, otherY] = drops[1 - index];
    const headStart = index ? -0.3 : 0.3;
    const isNearer = ([px, py]: Point): boolean =>
      length(px - x, py - y) < length(px - otherX, py - otherY) + headStart;
    return times(7, (ring) => circle(x, y, ring ? ring * spacing : 0.02)).flatMap((line) => partsWhere(line, isNearer));
  });
};

/** Nested summits, the nearer hiding the further, over level water. */
const peaks: Pattern = (random) => {
  const side = pick(random, [-1, 1]);
  const shore = random(0.3, 0.45);
  const summits: Point[] = [
    [side * random(0.22, 0.36), random(-0.78, -0.64)],
    [-side * random(0.42, 0.58), random(-0.42, -0.25)],
  ];
  const steepness = random(1.25, 1.6);
  const ridge = ([x, y]: Point, at: number): number => y + steepness * (length(at - x, 0.07) - 0.07);
  const slopes = summits.flatMap((summit, index) =>
    times(3, (nest) =>
      trace((share) => [mix(-1.2, 1.2, share), ridge(summit, mix(-1.2, 1.2, share)) + nest * 0.48]),
    ).flatMap((line) => partsWhere(line, ([x, y]) => y < shore && (index === 0 || y < ridge(summits[0], x)))),
  );
  const lane = random(0, 999);
  const water = times(3, (row) =>
    trace((share) => [mix(-1.2, 1.2, share), shore + row * 0.27 + (row && 0.035 * Math.sin(lane + row + share * 15))]),
  );
  return [...slopes, ...water];
};

/** Raked lines parting round a stone. */
const stream: Pattern = (random) => {
  const [stoneX, stoneY, phase, tilt] = [random(-0.3, 0.3), random(-0.25, 0.25), random(0, TAU), random(-0.5, 0.5)];
  const flow = times(10, (row) =>
    trace((share): Point => {
      const along = mix(-1.6, 1.6, share);
      const rest = (row - 4.5) * 0.28;
      const parted = rest + Math.sign(rest) * 0.22 * Math.exp(-((along / 0.46) ** 2) - (rest / 1.1) ** 2);
      const across = parted + 0.1 * (Math.sin(phase + along * 2.6) - Math.sin(phase));
      return [
        stoneX + along * Math.cos(tilt) - across * Math.sin(tilt),
        stoneY + along * Math.sin(tilt) + across * Math.cos(tilt),
      ];
    }),
  );
  return [...flow, circle(stoneX, stoneY, 0.06)];
};

/** One line that winds, square, into an eye that sits off centre. */
const fret: Pattern = (random) => {
  const spacing = random(0.27, 0.32);
  let [x, y] = [random(-0.35, 0.2), random(-0.35, 0.2)];
  const [flipX, flipY, longer] = [pick(random, [-1, 1]), pick(random, [-1, 1]), random(0, 0.3)];
  const corners: Point[] = [[flipX * x, flipY * y]];
  for (let leg = 0; leg < 18; leg++) {
    const run = spacing * (1 + (leg >> 1)) * (leg & 2 ? -1 : 1);
    if (leg & 1) y += run;
    else x += run + Math.sign(run) * longer;
    corners.push([flipX * x, flipY * y]);
  }
  return [corners];
};

/** Panes split again and again, each crack ending on an older one. */
const ice: Pattern = (random) => {
  const panes: Point[][] = [
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ],
  ];
  const area = (pane: Point[]): number =>
    Math.abs(
      pane.reduce((sum, [x, y], i) => sum + x * pane[(i + 1) % pane.length][1] - y * pane[(i + 1) % pane.length][0], 0),
    );
  return times(17, () => {
    const pane = panes.sort((a, b) => area(a) - area(b)).pop()!;
    const next = (i: number): Point => pane[(i + 1) % pane.length];
    const edges = pane.map(([x, y], i) => ({ i, size: length(next(i)[0] - x, next(i)[1] - y) * random(0.8, 1.2) }));
    const [first, second] = edges
      .sort((a, b) => b.size - a.size)
      .slice(0, 2)
      .map(({ i }) => i)
      .sort((a, b) => a - b);
    const [from, to] = [first, second].map((i): Point => {
      const share = random(0.36, 0.64);
      return [mix(pane[i][0], next(i)[0], share), mix(pane[i][1], next(i)[1], share)];
    });
    panes.push(
      [from, ...pane.slice(first + 1, second + 1), to],
      [to, ...pane.slice(second + 1), ...pane.slice(0, first + 1), from],
    );
    return [from, to];
  });
};

/** Rows of nested arcs, each row hiding the foot of the one behind. */
const waves: Pattern = (random) => {
  const [radius, shift, lane] = [random(0.72, 0.84), random(0, 1.5), random(0, 999)];
  const crests = times(12, (i): Point => {
    const row = Math.floor(i / 3);
    return [((i % 3) * 2 - 2.5 + (row & 1)) * radius * 0.92 + shift - 0.5, -0.3 + row * 0.62 + 0.06 * noise1(lane + i)];
  });
  return crests.flatMap(([x, y], index) =>
    times(3, (ring) => circle(x, y, radius * (1 - ring * 0.36))).flatMap((line) =>
      partsWhere(line, ([px, py]) => crests.slice(index + 1).every(([cx, cy]) => length(px - cx, py - cy) > radius)),
    ),
  );
};

export const PATTERNS = { ripples, peaks, stream, fret, ice, waves };
