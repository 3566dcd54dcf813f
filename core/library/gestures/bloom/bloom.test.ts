import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unionOf } from '../../../basics/math/affine';
import { resolveParams } from '../../../basics/params/resolve';
import { blossomAt } from './blossom';
import { WATER_SIDE } from './createBloomMark';
import { BLOOM_PARAMS } from './params';
import { boxesOf, spineOf } from './plume';

const plumesAt = (params, seed, growth) => blossomAt(resolveParams(BLOOM_PARAMS, { params }), seed, growth);
const share = fc.integer({ min: 0, max: 20 }).map((step) => step / 20);
const controls = fc.record({
  lobes: fc.integer({ min: 1, max: BLOOM_PARAMS.lobes.max }),
  ...{ spread: share, fullness: share, curl: share, veil: share, buds: share },
});
/** The ink of all plumes, weighted by where they are: it jumps if one of them does. */
const momentOf = (plumes) =>
  plumes.reduce((sum, { ink, radius, head }) => sum + ink * radius * (2 + head[0] + head[1]), 0);

it('begins as a single bead', () => {
  const [bead, ...others] = plumesAt({}, 1, 0);
  expect(others).toEqual([]);
  expect(bead.form).toBe('lobe');
  expect(bead.radius).toBeLessThan(0.02);
});

it('keeps every head within the water that is traced, and within its own boxes', () => {
  fc.assert(
    fc.property(controls, fc.nat(), share, (params, seed, growth) => {
      for (const plume of plumesAt(params, seed, growth)) {
        const [x, y] = plume.head;
        const [left, top, right, bottom] = unionOf(boxesOf(plume));
        expect(Math.max(Math.abs(x), Math.abs(y)) + plume.radius).toBeLessThan(WATER_SIDE / 2);
        expect(Math.min(x - left, right - x, y - top, bottom - y)).toBeGreaterThan(plume.radius);
        expect(Math.hypot(...spineOf(plume).axis)).toBeCloseTo(1);
      }
    }),
    { seed: 1 },
  );
});

it('changes smoothly as it grows, and as a keyed count of lobes passes a whole number', () => {
  fc.assert(
    fc.property(controls, fc.nat(), share, (params, seed, growth) => {
      const now = momentOf(plumesAt({ ...params, lobes: 4 }, seed, growth));
      expect(momentOf(plumesAt({ ...params, lobes: 4 }, seed, Math.abs(growth - 1e-7)))).toBeCloseTo(now, 2);
      expect(momentOf(plumesAt({ ...params, lobes: 4.0001 }, seed, growth))).toBeCloseTo(now, 2);
    }),
    { seed: 1 },
  );
});

it('has only its lobes and stem with no veil or buds, and two buds a lobe at most', () => {
  const forms = (params) => plumesAt({ lobes: 3, veil: 0, ...params }, 1, 1).map(({ form }) => form);
  expect(forms({ buds: 0 })).toEqual(['stem', 'lobe', 'lobe', 'lobe']);
  expect(forms({ buds: 1 })).toHaveLength(10);
});
