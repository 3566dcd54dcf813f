import { regionsOf } from '../../../basics/fields/regions';
import type { Point } from '../../../basics/math/affine';
import { mix } from '../../../basics/math/scalar';
import { distance, distancesFrom, marginOf } from './backdrop';
import { lumaAt } from './luma';
import type { Pixels } from './pixels';

/** One piece of paper, as pixels of a survey. */
export interface Sheet {
  readonly pixels: readonly number[];
  /** Those that are not in a broad wash with a hard edge, nor at the very border. */
  readonly open: readonly number[];
}

/** The edge of a sheet or a wash changes by more than these levels, between the pixels that are this far to each side. */
const EDGE = { ofSheet: 5, ofWash: 3, reach: 1 };
/** The shares of the picture that a mounted sheet may fill. */
const AREA = { least: 0.12, most: 0.97 };
/** A side is straight if this share of the points along it have the edge within these pixels. */
const STRAIGHT = { share: 0.7, points: 20, pixels: 2.5 };
/** Ink is this many levels from its paper. Mounted sheets hold these shares of it, each and together. */
const INK = { levels: 48, onEach: 0.1, onAll: 0.7 };
/** This much of a scan's edge may show the scanner's lid. */
const BORDER = 0.04;
const DIAGONALS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The stretches between edges, each with a `rise` that is positive if it is darker than what lies round it. */
function zonesOf({ width, height, rgba }: Pixels, levels: number): { pixels: number[]; rise: number }[] {
  const across = (i: number, away: number): [number, number][] => [
    [i - Math.min(away, i % width), i + Math.min(away, width - 1 - (i % width))],
    [i < away * width ? i : i - away * width, i < (height - away) * width ? i + away * width : i],
  ];
  const isEdge = new Uint8Array(width * height).map((_, i) =>
    Number(across(i, EDGE.reach).some(([a, b]) => distance(rgba, 4 * a, rgba, 4 * b) > levels)),
  );
  const { labels, count } = regionsOf(isEdge, width);
  const zones = Array.from({ length: count }, () => ({ pixels: [] as number[], rise: 0 }));
  labels.forEach((label, i) => {
    if (isEdge[i]) return;
    zones[label].pixels.push(i);
    for (const other of across(i, 2 * EDGE.reach).flat())
      if (isEdge[other]) zones[label].rise += lumaAt(rgba, 4 * other) - lumaAt(rgba, 4 * i);
  });
  return zones;
}

/** The pixels within a zone's outline, if that has four straight sides. They may lie askew. */
function withinFourSides(zone: readonly number[], { width, height }: Pixels): number[] {
  const pointOf = (i: number): Point => [i % width, Math.floor(i / width)];
  const [points, members] = [zone.map(pointOf), new Set(zone)];
  const corners = DIAGONALS.map(([x, y]) =>
    points.reduce((a, b) => (x * (b[0] - a[0]) + y * (b[1] - a[1]) > 0 ? b : a)),
  );
  const sides = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    return { from, to, inward: [(from[1] - to[1]) / length, (to[0] - from[0]) / length] };
  });
  const isStraight = sides.every(({ from, to, inward }) => {
    const isIn = (along: number, depth: number): boolean => {
      const [x, y] = [0, 1].map((axis) => Math.round(mix(from[axis], to[axis], along) + depth * inward[axis]));
      return x >= 0 && x < width && members.has(y * width + x);
    };
    const alongs = Array.from({ length: STRAIGHT.points }, (_, i) => (i + 0.5) / STRAIGHT.points);
    const met = alongs.filter((along) => isIn(along, STRAIGHT.pixels) && !isIn(along, -STRAIGHT.pixels));
    return met.length >= STRAIGHT.share * STRAIGHT.points;
  });
  const isWithin = ([x, y]: Point): boolean =>
    sides.every(({ from, inward }) => (x - from[0]) * inward[0] + (y - from[1]) * inward[1] >= 0);
  return isStraight ? [...Array(width * height).keys()].filter((i) => isWithin(pointOf(i))) : [];
}

/**
 * The sheets that lie on a mount or a table, or else the whole picture. Unlike a broad wash, a sheet has straight
 * sides and holds the drawing. `unmarked` is the survey without its strokes.
 */
export function sheetsOf(survey: Pixels, unmarked: Pixels): Sheet[] {
  const all = [...Array(survey.width * survey.height).keys()];
  const distances = distancesFrom({ ...unmarked, grain: 0 }, survey);
  const inkOn = (pixels: readonly number[]): number => pixels.filter((i) => distances[i] > INK.levels).length;
  const [zones, ink] = [zonesOf(unmarked, EDGE.ofWash), inkOn(all)];
  const border = new Set(marginOf(survey, BORDER));
  const sheetOf = (pixels: readonly number[]): Sheet => {
    const members = new Set(pixels);
    const parts = zones.map(({ pixels, rise }) => ({ pixels: pixels.filter((i) => members.has(i)), rise }));
    // The largest part is the paper itself, though its mount be lighter.
    const [, ...others] = parts.sort((a, b) => b.pixels.length - a.pixels.length);
    const washed = new Set(others.flatMap((part) => (part.rise > 0 ? part.pixels : [])));
    const open = pixels.filter((i) => !washed.has(i) && !border.has(i));
    return { pixels, open: open.length ? open : pixels };
  };
  const outlined = zonesOf(unmarked, EDGE.ofSheet)
    .filter(({ pixels }) => pixels.length > AREA.least * all.length)
    .map(({ pixels }) => withinFourSides(pixels, survey))
    .filter((within) => within.length < AREA.most * all.length)
    .sort((a, b) => a.length - b.length);
  const [mounted, taken] = [[] as Sheet[], new Set<number>()];
  for (const within of outlined) {
    const pixels = within.filter((i) => !taken.has(i));
    if (inkOn(pixels) <= INK.onEach * ink) continue;
    mounted.push(sheetOf(pixels));
    for (const i of pixels) taken.add(i);
  }
  return inkOn([...taken]) > INK.onAll * ink ? mounted : [sheetOf(all)];
}
