import { mix } from '../math/scalar';
import { ease, type Easing } from './easing';

export interface Key<Value = number | string | boolean> {
  readonly time: number;
  readonly value: Value;
  /** The way to the next key. Without it, numbers follow a spline that never overshoots. */
  readonly ease?: Easing | 'hold';
}

/** The last key at or before `time`, or the first. */
export function indexAt(keys: readonly Key<unknown>[], time: number): number {
  let low = 0;
  let high = keys.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (keys[middle].time <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The harmonic mean of the slopes on both sides is at most twice either, which rules out overshoot. */
export function keyTangent(keys: readonly Key<number>[], index: number): number {
  if (index === 0 || index === keys.length - 1) return 0;
  const slope = (from: Key<number>, to: Key<number>): number => (to.value - from.value) / (to.time - from.time);
  const before = slope(keys[index - 1], keys[index]);
  const after = slope(keys[index], keys[index + 1]);
  return before * after > 0 && Number.isFinite(before * after) ? 2 / (1 / before + 1 / after) : 0;
}

function numberBetween(keys: readonly Key<number>[], index: number, time: number): number {
  const from = keys[index];
  const to = keys[index + 1];
  if (from.ease === 'hold') return from.value;
  const span = to.time - from.time;
  const share = (time - from.time) / span;
  if (from.ease) return mix(from.value, to.value, ease(from.ease, share));
  const bend = (1 - share) * keyTangent(keys, index) - share * keyTangent(keys, index + 1);
  return mix(from.value, to.value, share * share * (3 - 2 * share)) + span * share * (1 - share) * bend;
}

/** Reads one or more keys in time order. Numbers glide; choices and switches step. */
export function keyedValue<Value>(keys: readonly Key<Value>[], time: number): Value {
  const index = indexAt(keys, time);
  const { value, time: keyTime } = keys[index];
  if (typeof value !== 'number' || index === keys.length - 1 || time <= keyTime) return value;
  return numberBetween(keys as readonly Key<number>[], index, time) as Value;
}

const SAMPLES_A_SPAN = 16;

/** The mean of keyed numbers from 0 to `time`. */
export function keyedMean(keys: readonly Key<number>[], time: number): number {
  if (time <= 0) return keyedValue(keys, 0);
  const ends = [...keys.flatMap((key) => (key.time > 0 && key.time < time ? key.time : [])), time];
  let sum = 0;
  ends.forEach((end, index) => {
    const step = (end - (ends[index - 1] ?? 0)) / SAMPLES_A_SPAN;
    for (let sample = 0.5; sample < SAMPLES_A_SPAN; sample++) sum += step * keyedValue(keys, end - sample * step);
  });
  return sum / time;
}
