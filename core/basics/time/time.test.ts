import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { param, resolveParams, seenIn } from '../..';
import { CONTACT_STEPS, contactTable } from './contactTable';
import { progressAt, shareWhenReached } from './curve';
import { VERB_NAMES } from './easing';
import { keyedValue } from './keys';
import { frameAt, frameCount, frameRate, frameTime } from './rates';

const share = fc.double({ min: 0, max: 1, noNaN: true });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

describe('curves', () => {
  it.each(VERB_NAMES)('%s rises from 0 to 1 and can be inverted', (verb) => {
    const values = Array.from({ length: 101 }, (_, step) => progressAt(verb, step / 100));
    expect([values[0], values[100]]).toEqual([0, 1]);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    for (const at of [0.1, 0.5, 0.9]) expect(shareWhenReached(verb, progressAt(verb, at))).toBeCloseTo(at, 5);
    expect(contactTable(verb).shares[600]).toBeCloseTo(shareWhenReached(verb, 600 / (CONTACT_STEPS - 1)), 3);
  });

  it("reads a Bézier as CSS's `ease` does", () => {
    expect(progressAt({ bezier: [0.25, 0.1, 0.25, 1] }, 0.5)).toBeCloseTo(0.8024, 4);
  });

  it('holds ink down while a curve turns back, and never lays what it does not reach', () => {
    const curve = { keys: [0, 0.6, 0.2, 0.8].map((value, step) => ({ time: step / 3, value })) };
    expect(contactTable(curve).reachedBy(2 / 3)).toBeCloseTo(0.6, 4);
    expect(shareWhenReached(curve, 0.5)).toBeLessThan(1 / 3);
    expect(shareWhenReached(curve, 0.9)).toBe(Infinity);
  });
});

describe('keys', () => {
  it('pass through their values and never overshoot', () => {
    const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 500 }), fc.integer({ min: -99, max: 99 })), {
      minLength: 2,
    });
    check(
      fc.property(steps, share, (list, part) => {
        let time = 0;
        const keys = list.map(([gap, value]) => ({ time: (time += gap / 100), value }));
        keys.slice(1).forEach((to, i) => {
          const from = keys[i];
          const value = keyedValue(keys, from.time + part * (to.time - from.time));
          expect(value).toBeGreaterThanOrEqual(Math.min(from.value, to.value) - 1e-9);
          expect(value).toBeLessThanOrEqual(Math.max(from.value, to.value) + 1e-9);
          expect(keyedValue(keys, to.time)).toBe(to.value);
        });
      }),
    );
  });

  it('step for choices and holds, and follow a verb when given one', () => {
    const pair = (from, to, ease) => [
      { time: 1, value: from, ease },
      { time: 3, value: to },
    ];
    expect([0, 2.9, 3].map((time) => keyedValue(pair('ink', 'accent'), time))).toEqual(['ink', 'ink', 'accent']);
    expect(keyedValue(pair(0, 8, 'hold'), 2.9)).toBe(0);
    expect(keyedValue(pair(0, 8, 'fall'), 2)).toBe(2);
  });

  it("win over the stored value, but not over a layout's value or its own keys", () => {
    const amount = param.amount({ label: '', help: '', default: 0.1 });
    const keys = (value) => [{ time: 0, value }];
    const holder = {
      params: { b: 0.2, c: 0.2, d: 0.2, e: 0.2 },
      keys: { c: keys(0.3), d: keys(0.3), e: keys(0.3) },
      layouts: { tall: { d: 0.4, e: 0.4 } },
      layoutKeys: { tall: { e: keys(0.5) } },
    };
    const specs = { a: amount, b: amount, c: amount, d: amount, e: amount };
    expect(resolveParams(specs, seenIn(holder, 'tall'))).toEqual(resolveParams(specs, holder, 0, 'tall'));
    expect(resolveParams(specs, holder, 0, 'tall')).toEqual({
      a: 0.1,
      b: 0.2,
      c: 0.3,
      d: 0.4,
      e: 0.5,
    });
  });
});

describe('frame rates', () => {
  it('are exact', () => {
    expect([23.976, 29.97, 59.94].map(frameRate)).toEqual(
      [24, 30, 60].map((base) => ({ frames: base * 1000, seconds: 1001 })),
    );
    expect([frameCount(8, 30), frameCount(600, 29.97), frameCount(0.01, 24)]).toEqual([240, 17982, 1]);
  });

  it('find every frame at its own time', () => {
    const rates = fc.constantFrom(23.976, 24, 25, 29.97, 12.5, 120);
    check(fc.property(fc.nat(216_000), rates, (frame, fps) => frameAt(frameTime(frame, fps), fps) === frame));
  });
});
