import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { eachCell } from '../../../materials/water/packWetBake';
import { PAPER_KINDS } from '../../../piece/papers';
import { findGesture } from '../registry';
import { trialBakes } from '../trialBakes';
import { bakeBlot, inkReach } from './bakeBlot';
import { throwDroplets } from './droplets';
import { BLOT_PARAMS } from './params';

const SECTORS = 24;
const { paramsOf, bake } = trialBakes(BLOT_PARAMS, bakeBlot);

/** How far from the centre the ink gets, sector by sector, in mark units. */
function outline({ storedRuns, width, region, cellsPerUnit, clocks, furthest }, reach = inkReach(PAPER_KINDS.raw)) {
  const radii = new Array(SECTORS).fill(0);
  eachCell(storedRuns, width, (cell, packed) => {
    if ((clocks[4 * packed + 3] / 0xffff) * furthest > reach * cellsPerUnit) return;
    const x = region[0] + (cell % width) / cellsPerUnit;
    const y = region[1] + Math.floor(cell / width) / cellsPerUnit;
    const sector = Math.floor((Math.atan2(y, x) / Math.PI + 1) * (SECTORS / 2)) % SECTORS;
    radii[sector] = Math.max(radii[sector], Math.hypot(x, y));
  });
  return radii;
}
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const gap = (a, b) => mean(a.map((radius, i) => Math.abs(radius - b[i])));

describe('a blot', { timeout: 120_000 }, () => {
  it('bakes the same for one seed, and another shape for another', () => {
    expect(Buffer.from(bake().laid).equals(bake().laid)).toBe(true);
    expect(gap(outline(bake()), outline(bake({ seed: 2 })))).toBeGreaterThan(0.025);
  });

  it('has the same silhouette coarse as full', () => {
    expect(gap(outline(bake()), outline(bake({ detail: 'full' })))).toBeLessThan(0.03);
  });

  it('about fills its bounds, and stops short of the edge of its patch', () => {
    const check = (seed, lobes) => {
      const baked = bake({ seed, params: { lobes } });
      const radii = outline(baked);
      expect(mean(radii)).toBeGreaterThan(0.36);
      expect(mean(radii)).toBeLessThan(0.55);
      expect(Math.max(...radii)).toBeLessThan(0.88 * baked.region[2]);
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(0, 0.5, 1), check), { seed: 1, numRuns: 8 });
  });

  it('is round without lobes and ragged with them', () => {
    const spread = (radii) => Math.max(...radii) - Math.min(...radii);
    const [round, ragged] = [0, 1].map((lobes) => spread(outline(bake({ params: { lobes } }))));
    expect(ragged).toBeGreaterThan(2.5 * round);
  });

  it('spreads less on sized paper than on kozo', () => {
    const radiusOn = (paper) => mean(outline(bake({ paper }), inkReach(PAPER_KINDS[paper])));
    expect(radiusOn('sized')).toBeLessThan(0.85 * radiusOn('kozo'));
  });

  it('throws every droplet clear of its core, and all of them at full spatter', () => {
    const check = (seed) => throwDroplets(seed).every(({ x, y, rank }) => Math.hypot(x, y) > 0.4 && rank <= 0.95);
    fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 20 });
  });

  it('sounds when its curve first moves, and not at all if it never does', () => {
    const cuesFor = (...values) => {
      const keys = values.map((value, i) => ({ time: i / 2, value }));
      return findGesture('blot').cues({ params: paramsOf(), seed: 1, duration: 4, curve: { keys }, aspect: 1 });
    };
    expect(cuesFor(0, 0, 1)[0].at).toBeCloseTo(2, 0);
    expect(cuesFor(0, 0, 0)).toEqual([]);
  });
});
