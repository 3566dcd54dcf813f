// A segment is the way from one key to the next. Here it is four points, in seconds and values.
import { type Bezier, clamp, type Key, keyedValue, keyTangent, mix, type Point } from '@moyun/core';
import { verbBezier } from '../../../base/curves/verbBezier';
import type { Keys } from './curveKeys';

/** How far past its two keys a handle may reach, as the file format has it. */
const MAX_SWING = 4;
/** Two handles of a key whose slopes differ by less than this share are one smooth line. */
const SMOOTH_TOLERANCE = 0.03;
const BISECTIONS = 30;

/** Which handle of a segment: the one that leaves its first key, or the one that arrives at its second. */
export type Side = 0 | 1;

function bezierOf(keys: Keys, index: number): Bezier | undefined {
  const [from, to] = [keys[index], keys[index + 1]];
  if (!from || !to || from.ease === 'hold' || to.value === from.value || to.time === from.time) return undefined;
  if (from.ease) return typeof from.ease === 'string' ? verbBezier(from.ease) : from.ease.bezier;
  const slope = (to.value - from.value) / (to.time - from.time);
  return [1 / 3, keyTangent(keys, index) / slope / 3, 2 / 3, 1 - keyTangent(keys, index + 1) / slope / 3];
}

/** A segment that holds, or is level, has no handles. */
export function handlesOf(keys: Keys, index: number): [Point, Point] | undefined {
  const bezier = bezierOf(keys, index);
  if (!bezier) return undefined;
  const [from, to] = [keys[index], keys[index + 1]];
  const point = (x: number, y: number): Point => [mix(from.time, to.time, x), mix(from.value, to.value, y)];
  return [point(bezier[0], bezier[1]), point(bezier[2], bezier[3])];
}

function easeThrough(from: Key<number>, to: Key<number>, handles: readonly Point[]): Key['ease'] {
  if (from.value === to.value) return undefined;
  const numbers = handles.flatMap(([time, value]) => [
    clamp((time - from.time) / (to.time - from.time)),
    clamp((value - from.value) / (to.value - from.value), -MAX_SWING, MAX_SWING),
  ]);
  return { bezier: numbers.map((number) => Number(number.toFixed(3)) || 0) as unknown as Bezier };
}

export function withEase(key: Key<number>, ease: Key['ease']): Key<number> {
  return { time: key.time, value: key.value, ...(ease && { ease }) };
}

function withHandles(keys: Keys, index: number, handles: readonly Point[]): Keys {
  return keys.with(index, withEase(keys[index], easeThrough(keys[index], keys[index + 1], handles)));
}

/** Moves a handle. If `keepsSmooth`, the one across the key turns with it, so long as the two were in line. */
export function bendSegment(keys: Keys, index: number, side: Side, [time, value]: Point, keepsSmooth: boolean): Keys {
  const handles = handlesOf(keys, index);
  if (!handles) return keys;
  const moved: Point = [clamp(time, keys[index].time, keys[index + 1].time), value];
  const bent = withHandles(keys, index, handles.with(side, moved));

  const [key, neighbour] = [keys[index + side], side ? index + 1 : index - 1];
  const across = handlesOf(keys, neighbour);
  if (!keepsSmooth || !across) return bent;
  const opposite = across[1 - side];
  const slopeTo = ([x, y]: Point): number => (y - key.value) / (x - key.time);
  const [before, other, now] = [handles[side], opposite, moved].map(slopeTo);
  const wasSmooth = Math.abs(before - other) <= SMOOTH_TOLERANCE * Math.abs(before) + 1e-9;
  if (!wasSmooth || !Number.isFinite(now)) return bent;
  return withHandles(bent, neighbour, across.with(1 - side, [opposite[0], key.value + now * (opposite[0] - key.time)]));
}

const between = (a: Point, b: Point, share: number): Point => [mix(a[0], b[0], share), mix(a[1], b[1], share)];

/** De Casteljau's construction: the two handles of the first part, the point of the cut, and those of the second. */
function cut([p0, p1, p2, p3]: readonly Point[], share: number): Point[] {
  const [a, b, c] = [between(p0, p1, share), between(p1, p2, share), between(p2, p3, share)];
  const [d, e] = [between(a, b, share), between(b, c, share)];
  return [a, d, between(d, e, share), e, c];
}

/** Adds a key on the curve at `time`. A segment with an ease of its own is cut in two, and keeps its shape. */
export function splitAt(keys: Keys, time: number): Keys {
  const index = keys.findLastIndex((key) => key.time < time);
  const [from, handles] = [keys[index], handlesOf(keys, index)];
  const added = keys.toSpliced(index + 1, 0, withEase({ time, value: keyedValue(keys, time) }, from?.ease));
  if (!handles || !from.ease || from.ease === 'drift') return added;

  const to = keys[index + 1];
  const points: Point[] = [[from.time, from.value], ...handles, [to.time, to.value]];
  let [low, high] = [0, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    if (cut(points, (low + high) / 2)[2][0] < time) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  const parts = cut(points, low);
  return withHandles(withHandles(added, index, parts.slice(0, 2)), index + 1, parts.slice(3));
}
