import { describe, expect, it } from 'vitest';
import { unionOf } from '../../../basics/math/affine';
import { bytesIn } from '../../../engine/baking/buffers';
import { bakeDrop } from './bakeDrop';
import { inkRects } from './draw/inkRects';
import { WORDS } from './KeyRecorder';

const bake = (form, detail) =>
  bakeDrop({ params: { form, branching: 0.5, spread: 0.5, current: 0.4 }, seed: 2, detail });
const restingBox = ({ keys }) => unionOf(inkRects(keys.at(-1), 1));

describe("a drop's bake", { timeout: 240_000 }, () => {
  it('repeats exactly', () => {
    const [first, second] = [0, 1].map(() => bake('ring', 'coarse').keys.at(-1));
    expect(first.triangles.length).toBeGreaterThan(0);
    expect(first.words.join()).toBe(second.words.join());
  });

  it('fills its box, alike when coarse and when full, within its memory', () => {
    const [coarse, full] = ['coarse', 'full'].map((detail) => bake('chandelier', detail));
    const [left, , right, bottom] = restingBox(full);
    expect(Math.max(-left, right)).toBeLessThan(0.7);
    expect(Math.abs(bottom - 0.55)).toBeLessThan(0.12);
    restingBox(coarse).forEach((edge, side) => expect(Math.abs(edge - restingBox(full)[side])).toBeLessThan(0.07));
    expect(bytesIn(full)).toBeLessThan(45e6);
    for (const { words, triangles, lines } of full.keys) {
      expect([...triangles, ...lines].every((vertex) => vertex < words.length / WORDS)).toBe(true);
    }
  });
});
