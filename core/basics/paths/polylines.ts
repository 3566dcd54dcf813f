import svgpath from 'svgpath';
import { boundsOf, type Point } from '../math/affine';
import { clamp, length, mix } from '../math/scalar';
import type { PathPoint, PathValue } from '../params/spec';
import { splineThrough } from './spline';

export type Polyline = readonly PathPoint[];

const CURVE_PIECES = 24;
/** Dense points, as a pen records them, need little filling in. */
const SPLINE_POINTS = 1500;
/** Path data may hold any number, even 1e999. Past this, or its reciprocal, a line's arithmetic would overflow. */
const VAST = 1e100;

function bezierPoint(controls: readonly number[], share: number): PathPoint {
  if (controls.length === 2) return [controls[0], controls[1]];
  return bezierPoint(
    controls.slice(2).map((value, i) => mix(controls[i], value, share)),
    share,
  );
}

/** One line for each subpath, with its corners kept. */
export function flattenPathData(data: string): Polyline[] {
  const lines: PathPoint[][] = [];
  const segments = svgpath(data).abs().unarc().unshort();
  segments.iterate(([command, ...numbers], _, x, y) => {
    const values = numbers as number[];
    if (command === 'M') return void lines.push([[values[0], values[1]]]);
    const line = lines[lines.length - 1];
    if (command === 'H') line.push([values[0], y]);
    else if (command === 'V') line.push([x, values[0]]);
    else if (command === 'Z') line.push(line[0]);
    else if (command === 'L') line.push([values[0], values[1]]);
    else
      for (let piece = 1; piece <= CURVE_PIECES; piece++)
        line.push(bezierPoint([x, y, ...values], piece / CURVE_PIECES));
  });
  return lines
    .map((line) => line.filter(([x, y]) => Math.abs(x) + Math.abs(y) < VAST))
    .filter((line) => line.length > 1);
}

/** The runs of a path that is given as points. Path data has none. */
export function runsOf(path: PathValue): readonly Polyline[] {
  if (typeof path === 'string') return [];
  return ((typeof path[0]?.[0] === 'number' ? [path] : path) as readonly Polyline[]).filter((run) => run.length);
}

/** The lines that a path parameter describes, in its own units. None if it is empty. */
export function polylinesOf(path: PathValue): Polyline[] {
  if (typeof path === 'string') return flattenPathData(path);
  const runs = runsOf(path);
  const count = runs.reduce((sum, run) => sum + run.length, 0);
  const pieces = Math.min(CURVE_PIECES * 2, Math.ceil(SPLINE_POINTS / count));
  return runs.map((run) => splineThrough(run, pieces));
}

/** Centres lines on the origin, with the longer side of their box as `extent`. */
export function fitLines(lines: readonly Polyline[], extent = 1): Polyline[] {
  const [left, top, right, bottom] = boundsOf(lines.flat());
  const span = Math.max(right - left, bottom - top);
  const scale = extent / (span > 1 / VAST ? span : 1);
  const [centreX, centreY] = [(left + right) / 2, (top + bottom) / 2];
  return lines.map((line) => line.map(([x, y, pressure]) => [(x - centreX) * scale, (y - centreY) * scale, pressure]));
}

export function lineLength(line: Polyline): number {
  return line.reduce((sum, [x, y], i) => (i ? sum + length(x - line[i - 1][0], y - line[i - 1][1]) : 0), 0);
}

/** Points at even distances along a line, at most `step` apart, from its first to its last. */
export function resample(line: Polyline, step: number): PathPoint[] {
  const total = lineLength(line);
  const count = Math.ceil(total / step);
  const points = [line[0]];
  let covered = 0;
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1], line[i]];
    const span = length(to[0] - from[0], to[1] - from[1]);
    while (points.length < count && (points.length * total) / count <= covered + span) {
      const share = ((points.length * total) / count - covered) / span;
      const pressure = from[2] === undefined ? to[2] : mix(from[2], to[2] ?? from[2], share);
      points.push([mix(from[0], to[0], share), mix(from[1], to[1], share), pressure]);
    }
    covered += span;
  }
  return count ? [...points, line[line.length - 1]] : points;
}

/** The point some share of the way along a line of evenly spaced points. Past either end, it runs straight on. */
export function pointAlong(line: Polyline, share: number): Point {
  const place = share * (line.length - 1);
  const step = clamp(Math.floor(place), 0, line.length - 2);
  const [from, to] = [line[step], line[step + 1]];
  return [mix(from[0], to[0], place - step), mix(from[1], to[1], place - step)];
}
