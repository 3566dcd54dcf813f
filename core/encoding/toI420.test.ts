import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenUp, i420Length, toI420 } from './toI420';

const convert = (rgba, width, height) => [...toI420(rgba, width, height, new Uint8Array(i420Length(width, height)))];

test.each([
  ['black', [0, 0, 0], [16, 128, 128]],
  ['white', [255, 255, 255], [235, 128, 128]],
  ['red', [255, 0, 0], [63, 102, 240]],
  ['green', [0, 255, 0], [173, 42, 26]],
  ['blue', [0, 0, 255], [32, 240, 118]],
])('%s has the values of the BT.709 colour bars', (_name, rgb, [y, u, v]) => {
  expect(convert(new Uint8Array([...rgb, 255]), 1, 1)).toEqual([y, y, y, y, u, v]);
});

test('any picture matches the standard’s formula, with odd sides padded by their edge', () => {
  const side = fc.integer({ min: 1, max: 5 });
  const bytes = fc.uint8Array({ minLength: 100, maxLength: 100 });
  const property = fc.property(side, side, bytes, (width, height, rgba) => {
    const at = (x, y) => {
      const [r, g, b] = rgba.subarray(4 * (Math.min(y, height - 1) * width + Math.min(x, width - 1)));
      const luma = 0.2126 * r + 0.7152 * g + 0.0722 * b;
      return [
        16 + (219 * luma) / 255,
        128 + (224 * (b - luma)) / 1.8556 / 255,
        128 + (224 * (r - luma)) / 1.5748 / 255,
      ];
    };
    const planes = [[], [], []];
    for (let y = 0; y < evenUp(height); y++) {
      for (let x = 0; x < evenUp(width); x++) {
        planes[0].push(at(x, y)[0]);
        if (x % 2 || y % 2) continue;
        const square = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
        for (const plane of [1, 2]) planes[plane].push(square.reduce((sum, pixel) => sum + pixel[plane] / 4, 0));
      }
    }
    const exact = planes.flat();
    const errors = convert(rgba, width, height).map((value, index) => Math.abs(value - exact[index]));
    expect(Math.max(...errors)).toBeLessThan(0.51);
  });
  fc.assert(property, { seed: 1 });
});
