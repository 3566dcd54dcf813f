import { clamp, keyedValue } from '@moyun/core';
import type { ReactNode } from 'react';
import type { LaneProps } from '../time/lane';
import type { Channel } from './channels';
import { depthOf, type ValueAxis } from './valueAxis';

const SAMPLE_PIXELS = 3;

interface Props extends Pick<LaneProps, 'scale' | 'from' | 'to'> {
  readonly channel: Channel;
  readonly axis: ValueAxis;
}

/** A channel's line, in pixels across and shares of the plot down. Before and after its keys it runs level, and faint. */
export function CurveLine({ channel: { keys, range }, axis, scale, from, to }: Props): ReactNode {
  const point = (time: number, value: number): string =>
    `${((time - from) * scale).toFixed(1)},${depthOf(axis, clamp(value, range.min, range.max)).toFixed(4)}`;
  const points: string[] = [];
  for (const [index, key] of keys.entries()) {
    const next = keys[index + 1];
    const [left, right] = [Math.max(from, key.time), Math.min(to, next?.time ?? key.time)];
    if (left > right) continue;
    if (!next || key.ease === 'hold') points.push(point(left, key.value), point(right, key.value));
    else {
      const samples = Math.ceil(((right - left) * scale) / SAMPLE_PIXELS) || 1;
      for (let sample = 0; sample <= samples; sample++) {
        const time = left + ((right - left) * sample) / samples;
        points.push(point(time, keyedValue(keys, time)));
      }
    }
  }
  const [first, last] = [keys[0], keys[keys.length - 1]];
  const level = (start: number, end: number, value: number): string =>
    `M${point(clamp(start, from, to), value)}L${point(clamp(end, from, to), value)}`;
  return (
    <>
      <path className="curve-level" d={level(from, first.time, first.value) + level(last.time, to, last.value)} />
      <polyline points={points.join(' ')} />
    </>
  );
}
