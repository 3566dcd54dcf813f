import { expect, it } from 'vitest';
import { placement } from '../../../../basics/math/affine';
import { scratchGrid } from './scratchGrid';

it.each([
  ['a banner', { width: 8192, height: 512, region: [-8, -0.5, 8, 0.5] }],
  ['the largest frame', { width: 8192, height: 8192, region: [-0.5, -0.5, 0.5, 0.5] }],
  ['4K from far off', { width: 3840, height: 2160, region: [-8, -4.5, 8, 4.5] }],
])('covers %s with a texture that the driver allows', (_, sheet) => {
  const { width, height, region } = scratchGrid(sheet, placement(0, 0, 20), [-0.5, -0.5, 0.5, 0.5], 8192);
  expect(Math.max(width, height)).toBeLessThanOrEqual(8192);
  expect(region[0]).toBeLessThan(sheet.region[0]);
  expect(region[2]).toBeGreaterThan(sheet.region[2]);
});
