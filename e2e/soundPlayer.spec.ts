import { expect, test } from '@playwright/test';
import { type Lab, openLab } from './lab/openLab';
import type * as Sound from './lab/sound.page';
import { SAMPLE_RATE } from './support/media';
import { peakOf, slopesOf, span, spectrumOf } from './support/soundMeasures';

let lab: Lab<typeof Sound>;
test.beforeAll(async () => void (lab = await openLab('e2e/lab/sound.page.ts')));
test.afterAll(() => lab.close());

test('plays round a loop, through new mixes and a new loop, with no gap or click and in step with its clock', async () => {
  const steps = [163, { from: 2, to: 3.777 }, 131, 197];
  const { left, right, readings } = await lab.call('playAndRecord', 2.5, { from: 2.2, to: 3.013 }, steps, 0.9);

  // The steepest that the highest sine gets, with a little over for cross-fades.
  expect(peakOf(slopesOf(left))).toBeLessThan(1.25 * ((0.5 * 2 * Math.PI * 197) / SAMPLE_RATE));
  const [first, last] = [readings[0].frame, readings.at(-1)!.frame];
  expect(right.subarray(first, last).reduce((least, sample) => Math.min(least, sample))).toBeGreaterThan(0.0199);
  expect(peakOf(right)).toBeGreaterThan(0.0377);
  expect(spectrumOf(left.subarray(last - SAMPLE_RATE / 4, last)).band(50, 400).centre).toBeCloseTo(197, -1);
  expect(peakOf(span(left, left.length / SAMPLE_RATE - 0.2))).toBe(0);

  // A reading may fall in the 10 ms splice of a loop, where the recording holds a blend of two times.
  const errors = readings.map(({ time, frame }) => Math.abs(100 * right[frame] - time)).sort((a, b) => a - b);
  expect(errors.at(-2)).toBeLessThan(1 / 120);
});

test('keeps time with no mix and no audio device', async () => {
  const { time, elapsed, stopped } = await lab.call('timeWithoutSound', 5);
  expect(time - elapsed).toBeCloseTo(5, 1);
  expect(stopped).toBeCloseTo(time, 1);
});
