import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesIn } from '../../../engine/baking/buffers';
import { touchPoints } from './touchPoints';
import { paceOf, shareAt } from '../../../materials/water/soak/pace';
import { trialBakes } from '../trialBakes';
import { bakeReveal } from './bakeReveal';
import { REVEAL_PARAMS } from './params';

const { bake } = trialBakes(REVEAL_PARAMS, bakeReveal);
const clockAt = ({ region, cellsPerUnit, width, ways }, x, y) =>
  ways[4 * (Math.floor((y - region[1]) * cellsPerUnit) * width + Math.floor((x - region[0]) * cellsPerUnit))] / 0xffff;

describe('a reveal bake', () => {
  it('repeats for a seed, and differs between seeds', () => {
    const ways = (seed) => Buffer.from(bake({ seed }).ways.buffer);
    expect(ways(1).equals(ways(1))).toBe(true);
    expect(ways(1).equals(ways(2))).toBe(false);
  });

  it('runs the same way coarse as full, and stays under 45 MB with colours', { timeout: 60_000 }, () => {
    const side = 2048;
    const gathered = {
      width: side,
      height: side,
      coverage: new Uint8Array(side ** 2).fill(255),
      colours: new Uint8Array(4 * side ** 2),
    };
    const [coarse, full] = [bake({ gathered }), bake({ gathered, detail: 'full' })];
    for (const x of [-0.4, 0, 0.4]) {
      for (const y of [-0.4, 0, 0.4]) expect(Math.abs(clockAt(coarse, x, y) - clockAt(full, x, y))).toBeLessThan(0.15);
    }
    expect(bytesIn(full)).toBeLessThan(45e6);
  });

  it('has a footprint over every pixel of any stencil, and a pace that only rises', { timeout: 60_000 }, () => {
    const side = fc.constantFrom(1, 40, 900);
    const specks = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    const spread = fc.constantFrom('points', 'direction');
    const property = fc.property(
      side,
      specks,
      spread,
      fc.integer({ min: -180, max: 180 }),
      (height, spots, spread, direction) => {
        const coverage = new Uint8Array(900 * height);
        for (const spot of spots) coverage[spot % coverage.length] = 255;
        const { footprints, pace } = bake({
          gathered: { width: 900, height, coverage },
          params: { spread, direction },
        });
        for (const spot of spots.map((each) => each % coverage.length)) {
          const [x, y] = [((spot % 900) + 0.5) / 900 - 0.5, (Math.floor(spot / 900) + 0.5 - height / 2) / 900];
          expect(
            [...footprints.light, ...footprints.solid].some(
              (rect) => rect[0] <= x && x <= rect[2] && rect[1] <= y && y <= rect[3],
            ),
          ).toBe(true);
        }
        expect(pace.every((distance, step) => (step ? distance > pace[step - 1] : distance === 0))).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  });
});

it('paces the front so that a gap takes less time than ink of the same length', () => {
  const distances = Float32Array.from({ length: 900 }, (_, i) => i / 900);
  const pace = paceOf(
    distances,
    Int32Array.from(distances.keys()).filter((i) => i < 300 || i >= 600),
    1,
  );
  expect(shareAt(pace, 2 / 3) - shareAt(pace, 1 / 3)).toBeLessThan(shareAt(pace, 1 / 3) / 3);
});

it('reads touches from points, runs or path data', () => {
  const touches = [
    [0, 0.1],
    [0.2, 0.3],
  ];
  for (const path of [touches, [[touches[0]], [touches[1]]], 'M0 .1L.2 .3']) expect(touchPoints(path)).toEqual(touches);
  expect(touchPoints([])).toEqual([]);
});
