import { clamp, type Curve, type Point } from '@moyun/core';
import { verbBezier } from './verbBezier';

export interface CurveHandle {
  /** Share of the span, and progress. */
  readonly at: Point;
  /** The end of the curve that a Bézier handle pulls on. A key has none. */
  readonly anchor?: Point;
  movedTo(point: Point): Curve;
}

const rounded = (value: number): number => Number(clamp(value).toFixed(3));

export function curveHandles(curve: Curve): CurveHandle[] {
  if (typeof curve === 'object' && 'keys' in curve) {
    const { keys } = curve;
    return keys.map((key, index) => ({
      at: [key.time, key.value],
      movedTo([x, y]) {
        const time = clamp(rounded(x), keys[index - 1]?.time, keys[index + 1]?.time);
        return { keys: keys.with(index, { ...key, time, value: rounded(y) }) };
      },
    }));
  }
  const bezier = typeof curve === 'string' ? verbBezier(curve) : curve.bezier;
  const [x1, y1, x2, y2] = bezier.map((value) => Number(value.toFixed(3)));
  return [
    { at: [x1, clamp(y1)], anchor: [0, 0], movedTo: ([x, y]) => ({ bezier: [rounded(x), rounded(y), x2, y2] }) },
    { at: [x2, clamp(y2)], anchor: [1, 1], movedTo: ([x, y]) => ({ bezier: [x1, y1, rounded(x), rounded(y)] }) },
  ];
}
