import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { VERB_NAMES } from '../../../basics/time/easing';
import { drop } from '.';
import { fallSeconds, impactSeconds, sunkAtTime } from './timing';

const waiting = (until, last = 1) => ({
  keys: [
    { time: until, value: 0 },
    { time: 1, value: last },
  ],
});
const beats = fc.record({
  duration: fc.double({ min: 0.1, max: 60, noNaN: true }),
  curve: fc.oneof(fc.constantFrom(...VERB_NAMES), fc.double({ min: 0, max: 0.8, noNaN: true }).map(waiting)),
});
const cuesOf = (beat) => drop.cues({ ...beat, params: { x: 0.5 } });
const SEEDED = { seed: 1, numRuns: 60 };

describe("a drop's timing", () => {
  it('sounds the water just as ink first shows under it, whatever the curve and duration', () => {
    fc.assert(
      fc.property(beats, (beat) => {
        const [{ voice, at }] = cuesOf(beat);
        expect(voice).toBe('water');
        expect(at).toBeGreaterThanOrEqual(fallSeconds(beat));
        expect(sunkAtTime(beat, at - 0.001)).toBe(0);
        expect(sunkAtTime(beat, at + 0.001)).toBeGreaterThan(0);
      }),
      SEEDED,
    );
  });

  it('has sunk all the way by the end of the beat', () => {
    fc.assert(
      fc.property(beats, (beat) => {
        expect(sunkAtTime(beat, beat.duration)).toBeCloseTo(1, 9);
      }),
      SEEDED,
    );
  });

  it('falls for half a second at half and at double its usual length', () => {
    for (const duration of [4, 8, 16]) expect(impactSeconds({ duration, curve: drop.curve })).toBe(0.5);
  });

  it('eases to rest', () => {
    const stepAt = (time) => sunkAtTime(drop, time) - sunkAtTime(drop, time - 1 / 30);
    expect(stepAt(drop.duration)).toBeLessThan(0.02 * stepAt(2));
  });

  it('neither falls nor sounds if its curve never leaves the start', () => {
    const beat = { duration: 8, curve: waiting(0.5, 0) };
    expect(cuesOf(beat)).toEqual([]);
    expect(sunkAtTime(beat, 8)).toBe(0);
    expect(drop.settleSeconds(beat)).toBe(0);
  });
});
