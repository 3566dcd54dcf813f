// A progress curve is stored as a verb, a Bézier or keys in shares of its span. The editor sees keys in seconds.
import { clamp, type Curve, type Key } from '@moyun/core';

export type Keys = readonly Key<number>[];

export function keysOfCurve(curve: Curve, start: number, duration: number): Keys {
  const keys: Keys =
    typeof curve === 'object' && 'keys' in curve
      ? curve.keys
      : [
          { time: 0, value: 0, ease: curve },
          { time: 1, value: 1 },
        ];
  return keys.map((key) => ({ ...key, time: start + key.time * duration }));
}

const share = (value: number): number => Number(clamp(value).toFixed(6));

/** The simplest form that holds the keys. Fewer than two make no curve, and give a straight line. */
export function curveOfKeys(inSeconds: Keys, start: number, duration: number): Curve {
  if (inSeconds.length < 2) return 'drift';
  const keys = inSeconds.map((key) => ({
    ...key,
    time: share((key.time - start) / duration),
    value: share(key.value),
  }));
  const [first, last] = keys;
  const isWholeSpan = keys.length === 2 && first.time === 0 && first.value === 0 && last.time === 1 && last.value === 1;
  return isWholeSpan && first.ease && first.ease !== 'hold' ? first.ease : { keys };
}
