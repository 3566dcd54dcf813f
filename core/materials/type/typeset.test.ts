import fc from 'fast-check';
import { expect, it } from 'vitest';
import { guessMeasure, typeset } from './typeset';

const set = (text, setting, tracking = 0) => typeset({ text, setting, tracking, leading: 1.5 }, guessMeasure);

it('centres lines without counting the tracking after their last letter', () => {
  const { box } = set('abc\n\nd  ', 'centre', 0.5);
  expect(box[0]).toBeCloseTo(-box[2]);
});

it('runs columns from right to left, with upright ideographs, vertical marks and sideways Latin', () => {
  const { runs } = set('「山」\n水ink 2。', 'vertical');
  expect(runs.map(({ text, isSideways }) => (isSideways ? `(${text})` : text)).join('')).toBe('﹁山﹂水(ink 2)︒');
  expect(runs[3].x).toBeCloseTo(runs[1].x - 1.5);
  expect(runs[1].y).toBeCloseTo(runs[0].y + 1);
});

const texts = ({ runs }) => runs.map(({ text }) => text.trim());

it('orders each line by its own direction, and a line with no letters by the one above', () => {
  expect(texts(set('שלום One אחד!\nOne שלום!', 'left'))).toEqual(['אחד!', 'One', 'שלום', 'One', 'שלום', '!']);
  expect(texts(set('שלום 😀 עולם\n2024!', 'left'))).toEqual(['שלום 😀 עולם', '!', '2024']);
  expect(texts(set('𞤀𞤣 One', 'left'))).toEqual(['One', '𞤀𞤣']);
});

it('tracks no letters that are written touching', () => {
  const tracked = (text) => set(text, 'left', 0.5).runs.map(({ text, tracking }) => [text.trim(), tracking]);
  expect(tracked('مـرحبًا Tea')).toEqual([
    ['Tea', 0.5],
    ['مـرحبًا', 0],
  ]);
  expect(tracked('नमस्ते שלום')).toEqual([
    ['नमस्ते', 0],
    ['שלום', 0.5],
  ]);
});

it('starts a right-to-left column at the foot, and says which way the words are read', () => {
  const { runs, heading } = set('אב山גד\nהו', 'vertical');
  expect(texts({ runs })).toEqual(['גד', '山', 'אב', 'הו']);
  expect(runs[3].y).toBeCloseTo(runs[2].y);
  expect([heading, set('אב', 'left').heading, set('ab', 'left').heading]).toEqual([-90, 180, undefined]);
});

it('loses no letter of any text', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'é', '山', 'ー', '👩‍🎨', ' ', '\n', '\r\n', '\t', '<', 'ש', 'ب', '1'),
  });
  const property = fc.property(text, fc.constantFrom('left', 'centre', 'right', 'vertical'), (typed, setting) => {
    const letters = set(typed, setting).runs.map((run) => run.text);
    const sorted = (all) => [...all.replace(/\s/g, '')].sort();
    expect(sorted(letters.join(''))).toEqual(sorted(typed));
  });
  fc.assert(property, { seed: 1 });
});
