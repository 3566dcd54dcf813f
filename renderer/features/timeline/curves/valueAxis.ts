import { stepFor } from '../../../base/controls/units';
import type { Channel } from './channels';
import { handlesOf } from './segments';

/** The axis spans at least this share of a parameter's usual range, so that a level curve has room to be bent. */
const LEAST_SHARE = 0.2;
const ROUND_STEPS = [1, 2, 5, 10];

/** The values at the bottom and the top of the plot. */
export interface ValueAxis {
  readonly low: number;
  readonly high: number;
}

/** Round values that take in a channel's keys and handles. */
export function valueAxis({ keys, range, steps, isProgress }: Channel): ValueAxis {
  const { min, max, usual: [usualLow, usualHigh] = [min, max] } = range;
  if (steps || isProgress) return { low: min, high: max };
  const values = keys.flatMap(({ value }, index) => [value, ...(handlesOf(keys, index) ?? []).map(([, y]) => y)]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max((most - least) * 1.1, (usualHigh - usualLow) * LEAST_SHARE);
  const decade = 10 ** Math.floor(Math.log10(span / 5));
  const step = decade * ROUND_STEPS.find((round) => round * decade >= span / 5 - 1e-12)!;
  const middle = (least + most) / 2;
  return {
    low: Math.max(min, Math.floor((middle - span / 2) / step + 1e-9) * step),
    high: Math.min(max, Math.ceil((middle + span / 2) / step - 1e-9) * step),
  };
}

/** How far down the plot a value lies, from 0 to 1. */
export const depthOf = ({ low, high }: ValueAxis, value: number): number => (high - value) / (high - low);

/** The round amount by which a key's value moves. */
export function valueStep({ range }: Channel, { low, high }: ValueAxis): number {
  return stepFor(range.unit, high - low);
}

/** A value raised by a share of the plot's height, to the nearest step. */
export function raised(channel: Channel, axis: ValueAxis, value: number, share: number): number {
  const step = valueStep(channel, axis);
  return share ? Number((Math.round((value + share * (axis.high - axis.low)) / step) * step).toFixed(6)) : value;
}
