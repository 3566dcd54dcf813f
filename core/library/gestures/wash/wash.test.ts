import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../basics/math/random';
import { fillOutlines } from '../../../materials/water/fillOutlines';
import { eachCell } from '../../../materials/water/packWetBake';
import { cutPatch } from '../../../materials/water/patch';
import { trialBakes } from '../trialBakes';
import { bakeWash } from './bakeWash';
import { washCues } from './cues';
import { WASH_PARAMS } from './params';
import { brushAt, planWash } from './passes';

const FORMS = Object.keys(WASH_PARAMS.form.options);
const FRAME = 'M0 0H10V10H0Z M3 3H7V7H3Z';
const { paramsOf, bake } = trialBakes(WASH_PARAMS, bakeWash);

/** Tells whether the brush pressed firmly at a point of mark space. */
function pressedIn({ storedRuns, width, height, region, cellsPerUnit, laid }) {
  const contact = new Uint8Array(width * height);
  eachCell(storedRuns, width, (cell, packed) => (contact[cell] = laid[4 * packed]));
  return (x, y) =>
    contact[Math.floor((y - region[1]) * cellsPerUnit) * width + Math.floor((x - region[0]) * cellsPerUnit)] > 50;
}

function overlap(a, b) {
  let [both, either] = [0, 0];
  for (let y = -0.2; y < 0.2; y += 0.005) {
    for (let x = -0.5; x < 0.5; x += 0.005) {
      both += Number(a(x, y) && b(x, y));
      either += Number(a(x, y) || b(x, y));
    }
  }
  return both / either;
}

describe('a wash', { timeout: 120_000 }, () => {
  it('bakes the same for one seed, and another shape for another', () => {
    expect(Buffer.from(bake().laid).equals(bake().laid)).toBe(true);
    expect(overlap(pressedIn(bake()), pressedIn(bake({ seed: 2 })))).toBeLessThan(0.85);
  });

  it('has the same silhouette coarse as full', () => {
    expect(overlap(pressedIn(bake()), pressedIn(bake({ detail: 'full' })))).toBeGreaterThan(0.93);
  });

  it.each(FORMS)('paints a %s within its bounds', (form) => {
    const check = (seed) => {
      const [left, top, right, bottom] = planWash({ params: paramsOf({ form }), seed }).box;
      const pressed = pressedIn(bake({ seed, params: { form } }));
      expect(Math.max(right - left, bottom - top)).toBeCloseTo(1);
      expect([-0.05, 0, 0.05].some((y) => pressed(0, y))).toBe(true);
      for (let x = -0.5; x < 0.5; x += 0.01) expect(pressed(x, top - 0.05) || pressed(x, bottom + 0.05)).toBe(false);
    };
    fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 2 });
  });

  it('fills a path and leaves its hole open', () => {
    const pressed = pressedIn(bake({ params: { path: FRAME, dryness: 0 } }));
    expect([pressed(-0.35, 0), pressed(0, -0.48), pressed(0.48, 0.48), pressed(0, 0)]).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it('fills the middle of a star drawn in one line', () => {
    expect(pressedIn(bake({ params: { path: 'M50 0L79 90L2 35H98L21 90Z' } }))(0, 0)).toBe(true);
  });

  it('keeps its form while the path encloses nothing', () => {
    const planOf = (path) => planWash({ params: paramsOf({ path }), seed: 1 });
    for (const path of ['M0 0L5 5', 'M1 1', [[1, 2]]]) expect(planOf(path)).toEqual(planOf([]));
  });

  it('covers the area of any triangle', () => {
    const patch = cutPatch('raw', [0, 0, 1, 1], 60, createRandom(1));
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const corner = fc.tuple(share, share);
    const check = (a, b, c) => {
      const area = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
      const covered = fillOutlines(patch, [[a, b, c]]).reduce((sum, cover) => sum + cover) / 60 ** 2;
      expect(covered).toBeCloseTo(area, 2);
    };
    fc.assert(fc.property(corner, corner, corner, check), { seed: 1, numRuns: 50 });
  });

  it('moves its brush without a jump', () => {
    const check = (seed, form) => {
      const plan = planWash({ params: paramsOf({ form }), seed });
      const points = Array.from({ length: 1001 }, (_, step) => brushAt(plan, step / 1000).point);
      return points.every(([x, y], i) => !i || Math.hypot(x - points[i - 1][0], y - points[i - 1][1]) < 0.03);
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...FORMS), check), { seed: 1, numRuns: 20 });
  });

  it('is silent while its curve waits', () => {
    const keys = [0, 0, 1].map((value, i) => ({ time: i / 2, value }));
    const [cue] = washCues({ params: paramsOf(), seed: 1, duration: 4, curve: { keys }, aspect: 1 });
    const fastest = (when) => Math.max(...cue.keys.speed.filter(({ time }) => when(time)).map(({ value }) => value));
    expect(fastest((time) => time < 1.9)).toBe(0);
    expect(fastest((time) => time > 2)).toBeGreaterThan(0.4);
  });
});
