import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { invert, transformPoint } from '../../../basics/math/affine';
import { createRandom } from '../../../basics/math/random';
import { frameExtent } from '../../../basics/math/sheetSpace';
import { bakeRidges } from './bakeRidges';
import { COMPOSITIONS } from './compositions';
import { SketchFrame } from './compositions/composition';
import { DENSEST } from './raster/dry';
import { Sketch } from './sketch/Sketch';

const NAMES = Object.keys(COMPOSITIONS);
const SLOW = { timeout: 120_000 };

const bake = (composition, { seed = 1, aspect = 16 / 9, detail = 'coarse', ...params } = {}) =>
  bakeRidges({
    params: { composition, height: 1, wetness: 0.5, trees: 0.5, ...params },
    seed,
    aspect,
    detail,
    paper: 'raw',
  });

/** The density at a grid of points over the frame. */
function picture(layers, aspect = 16 / 9, side = 90) {
  const [width, height] = frameExtent(aspect);
  return Array.from({ length: side * side }, (_, index) => {
    const point = [
      (((index % side) + 0.5) / side - 0.5) * width,
      ((Math.floor(index / side) + 0.5) / side - 0.5) * height,
    ];
    return layers.reduce((behind, { toMark, columns, rows, ink }) => {
      const [u, v] = transformPoint(invert(toMark), point);
      if (u < 0 || u >= 1 || v < 0 || v >= 1) return behind;
      const cell = 4 * (Math.floor(v * rows) * columns + Math.floor(u * columns));
      const [wash, line, dots, cover] = [...ink.subarray(cell, cell + 4)].map((byte) => byte / 255);
      return behind * (1 - cover) + DENSEST * (wash ** 2 + line ** 2 + dots ** 2);
    }, 0);
  });
}

const shareOf = (values, test) => values.filter(test).length / values.length;
const isInked = (density) => density > 0.04;
const unlike = (a, b) => shareOf(a, (density, index) => isInked(density) !== isInked(b[index]));

/** The darkest byte that lies on a raster's rim or outside its boxes, where it would show as a cut edge. */
function darkestCutOff({ columns, rows, ink, runs }) {
  const drawn = new Uint8Array(columns * rows);
  for (const [left, top, right, bottom] of runs) {
    for (let row = Math.max(top, 4); row < Math.min(bottom, rows - 4); row++) {
      drawn.fill(1, row * columns + Math.max(left, 4), row * columns + Math.min(right, columns - 4));
    }
  }
  return drawn.reduce(
    (most, isDrawn, cell) => (isDrawn ? most : Math.max(most, ink[4 * cell], ink[4 * cell + 1], ink[4 * cell + 2])),
    0,
  );
}

describe('bakeRidges', () => {
  it.each(NAMES)('leaves %s mostly bare, with a little black, in every shape of frame', SLOW, (name) => {
    for (const aspect of [16 / 9, 1, 9 / 16]) {
      const densities = picture(bake(name, { aspect }), aspect);
      expect(shareOf(densities, isInked)).toBeGreaterThan(0.06);
      expect(shareOf(densities, isInked)).toBeLessThan(0.4);
      expect(shareOf(densities, (density) => density > 0.8)).toBeGreaterThan(0.002);
      expect(shareOf(densities, (density) => density > 0.8)).toBeLessThan(0.08);
    }
  });

  it('ends every layer in bare paper, whatever the settings', SLOW, () => {
    const extremes = (...values) => fc.constantFrom(...values);
    const settings = fc.record({
      seed: fc.nat(),
      aspect: extremes(0.1, 9 / 16, 1, 16 / 9, 10),
      height: extremes(0.6, 1.25),
      wetness: extremes(0, 1),
      trees: extremes(0, 1),
    });
    fc.assert(
      fc.property(extremes(...NAMES), settings, (name, options) => {
        for (const layer of bake(name, options)) expect(darkestCutOff(layer)).toBeLessThan(12);
      }),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
  });

  it('repeats for a seed, and differs for another', SLOW, () => {
    const first = picture(bake('any', { seed: 5 }));
    expect(picture(bake('any', { seed: 5 }))).toEqual(first);
    expect(unlike(first, picture(bake('any', { seed: 6 })))).toBeGreaterThan(0.05);
  });

  it('gives a coarse bake the silhouette of the full one', SLOW, () => {
    expect(unlike(picture(bake('peak')), picture(bake('peak', { detail: 'full' })))).toBeLessThan(0.015);
  });

  it.each(NAMES)('keeps the rocks of %s in shape as trees and wetness change', SLOW, (name) => {
    const crests = (settings) =>
      COMPOSITIONS[name](new SketchFrame(16 / 9), createRandom(3)).flatMap(({ paint }) => {
        const sketch = new Sketch(3, settings);
        paint(sketch);
        return sketch.marks.flatMap((mark) => (mark.kind === 'body' ? JSON.stringify(mark.crest) : []));
      });
    const bare = crests({ trees: 0, wetness: 0 });
    expect(bare.length).toBeGreaterThan(1);
    expect(crests({ trees: 1, wetness: 1 })).toEqual(bare);
  });
});
