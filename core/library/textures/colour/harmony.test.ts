import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hexToEncoded } from '../../../basics/colour/srgb';
import { harmonise } from './harmony';
import { lit } from './hsl';
import { CRAFT_PALETTE_NAMES } from './palettes';

function measure(hex) {
  const [high, low] = [Math.max(...hexToEncoded(hex)), Math.min(...hexToEncoded(hex))];
  return { saturation: (100 * (high - low)) / (1 - Math.abs(high + low - 1)), lightness: 50 * (high + low) };
}

it.each(CRAFT_PALETTE_NAMES)('%s keeps its bounds, whatever the seed', (name) => {
  const property = fc.property(fc.integer(), fc.constantFrom(-1, 0, 1), (seed, variant) => {
    const { colours, tone } = harmonise(name, seed);
    expect([3, 4, 5, 6]).toContain(colours.length);
    expect(measure(colours[0]).lightness).toBeLessThan(40);
    expect(measure(colours.at(-1)).lightness).toBeGreaterThan(75);
    if (name === 'ink') return;
    const variants = colours.map((_, i) => measure(lit(tone(i / (colours.length - 1), variant))));
    expect(variants.filter(({ saturation: s, lightness: l }) => s < 20 || s > 45 || l < 30 || l > 85)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('shifts a named palette with the seed, and leaves your own colours alone', () => {
  expect(harmonise('walnut', 1).colours).not.toEqual(harmonise('walnut', 2).colours);
  expect(harmonise(['#ffee00', '#000011', '#ff0000'], 9).colours).toEqual(['#000011', '#ff0000', '#ffee00']);
});

it('misses a colour that was typed into a named palette, and none that was left as it came', () => {
  for (const name of CRAFT_PALETTE_NAMES) {
    for (let seed = 0; seed < 20; seed++) {
      const { colours } = harmonise(name, seed);
      expect(harmonise([...colours.slice(0, -1), '#ffff00'], 1).missedBy([0]), name).toEqual([1]);
    }
  }
});
