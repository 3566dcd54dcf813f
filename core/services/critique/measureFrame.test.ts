import { describe, expect, it } from 'vitest';
import { completePalette } from '../../basics/colour/palette';
import { pigmentNamed, TRADITIONAL_PIGMENTS } from '../../basics/colour/pigments';
import { hexToEncoded } from '../../basics/colour/srgb';
import { measureFrame } from './measureFrame';

const SIDE = 100;
const PALETTES = {
  'ink on paper': { paper: '#f1e9d8', ink: '#14120f', accent: '#c8372d' },
  'pale ink on dark paper': { paper: '#1a202c', ink: '#ebe6d8', accent: '#d9a441' },
  'gold on soot': { paper: '#1d1915', ink: '#e2bf78', accent: '#cf4a35' },
  'red ink, blue accent': { paper: '#f4f1ea', ink: '#8e1b14', accent: '#1f4fa8' },
};

/** Squares of the palette's colours, each as [role or hex, left, top, side]. */
function measure(palette, ...squares) {
  const colours = completePalette(palette);
  const data = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (const [role, left, top, side] of [['paper', 0, 0, SIDE], ...squares]) {
    const bytes = hexToEncoded(colours[role] ?? role).map((channel) => 255 * channel);
    for (let y = top; y < top + side; y++) for (let x = left; x < left + side; x++) data.set(bytes, 4 * (y * SIDE + x));
  }
  return measureFrame({ width: SIDE, height: SIDE, data }, palette);
}

describe.each(Object.entries(PALETTES))('%s', (_, palette) => {
  it('tells ink, washes and accent apart', () => {
    const squares = [
      ['ink', 10, 10, 20],
      ['inkMid', 50, 10, 10],
      ['inkPale', 70, 10, 10],
    ];
    const measures = measure(palette, ...squares, ['accent', 10, 70, 10], ['accentHaze', 70, 70, 10]);
    expect(measures).toMatchObject({ bare: 0.92, accent: 0.02, accentRegions: 2, masses: [0.04], busyEdge: 0 });
    expect(measures.deepestTone).toBeGreaterThan(0.99);
  });

  it('takes paper for bare and ink for dark, whichever is lighter', () => {
    expect(measure(palette)).toMatchObject({ bare: 1, meanTone: 0, masses: [] });
    expect(measure(palette, ['ink', 0, 0, SIDE])).toMatchObject({ bare: 0, meanTone: 1, busyEdge: 1 });
  });
});

it('joins marks that nearly touch, but not those at opposite edges', () => {
  const palette = PALETTES['ink on paper'];
  expect(measure(palette, ['ink', 10, 10, 10], ['ink', 22, 10, 10]).masses).toEqual([0.02]);
  expect(measure(palette, ['ink', 0, 10, 10], ['ink', 90, 10, 10]).masses).toEqual([0.01, 0.01]);
});

it('sees no accent where it is the colour of the ink, and stays finite where the ink is the paper', () => {
  expect(measure({ paper: '#ffffff', ink: '#111111', accent: '#111111' }, ['accent', 0, 0, 50]).accent).toBe(0);
  expect(measure({ paper: '#888888', ink: '#888888', accent: '#888888' }).meanTone).toBe(0);
});

it('takes the traditional vermilion for the accent, and no other pigment or mixture', () => {
  const palette = { ...PALETTES['ink on paper'], pigments: { ...TRADITIONAL_PIGMENTS, Leaf: '#3f7d4e' } };
  const isAccent = (colour) => measure(palette, [colour, 0, 0, 50]).accent > 0;
  const named = Object.keys(palette.pigments).filter((name) => isAccent(pigmentNamed(palette, name).colour));
  expect(named).toEqual(['Vermilion']);
  expect(['#7d9a2c', '#c9c05a', '#c79a72'].filter(isAccent)).toEqual([]);
  expect(['accent', 'accentHaze'].every(isAccent)).toBe(true);
});
