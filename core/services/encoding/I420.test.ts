import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenUp, I420 } from './I420';

function convert(rgba, width, height) {
  const planes = new I420(width, height);
  planes.setColour(rgba, [0, 0, width, height]);
  return [...planes.bytes];
}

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
  const bytes = fc
    .uint8Array({ minLength: 100, maxLength: 100 })
    .map((rgba) => rgba.map((byte, at) => (at % 4 === 3 ? 255 : byte)));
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

test('converting only what changed gives the same planes as converting everything', () => {
  const [width, height] = [37, 21];
  const picture = fc.uint8Array({ minLength: 4 * width * height, maxLength: 4 * width * height });
  const boxes = [
    [0, 0, 16, 16],
    [16, 0, 37, 16],
    [32, 16, 37, 21],
  ];
  const property = fc.property(
    picture,
    fc.constantFrom(...boxes),
    fc.constantFrom('setColour', 'setAlpha'),
    (before, box, set) => {
      const isInside = (x, y) => x >= box[0] && x < box[2] && y >= box[1] && y < box[3];
      const after = before.map((byte, at) => (isInside((at >> 2) % width, Math.floor(at / 4 / width)) ? ~byte : byte));
      const [patched, whole] = [new I420(width, height), new I420(width, height)];
      patched[set](before, [0, 0, width, height]);
      patched[set](after, box);
      whole[set](after, [0, 0, width, height]);
      expect(patched.bytes).toEqual(whole.bytes);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('an edge keeps its own colour beside unseen pixels of another', () => {
  const [red, unseenBlue] = [
    [255, 0, 0, 200],
    [0, 0, 255, 0],
  ];
  expect(convert(new Uint8Array([red, unseenBlue, unseenBlue, unseenBlue].flat()), 2, 2).slice(4)).toEqual([102, 240]);
});

test('alpha is carried at full range, with odd sides padded', () => {
  const planes = new I420(3, 1);
  planes.setAlpha(new Uint8Array([9, 9, 9, 0, 9, 9, 9, 7, 9, 9, 9, 255]), [0, 0, 3, 1]);
  expect([...planes.bytes]).toEqual([0, 7, 255, 255, 0, 7, 255, 255, 128, 128, 128, 128]);
});
