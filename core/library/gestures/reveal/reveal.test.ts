import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesIn } from '../../../engine/baking/buffers';
import { trialBakes } from '../trialBakes';
import { bakeReveal } from './bakeReveal';
import { paceOf, shareAt } from './pace';
import { REVEAL_PARAMS } from './params';
import { touchPoints } from './springs';
import { guessMeasure, typeset } from './typeset';

const { bake } = trialBakes(REVEAL_PARAMS, bakeReveal);
const clockAt = ({ region, cellsPerUnit, width, ways }, x, y) =>
  ways[4 * (Math.floor((y - region[1]) * cellsPerUnit) * width + Math.floor((x - region[0]) * cellsPerUnit))] / 0xffff;

describe('a reveal bake', () => {
  it('repeats for a seed, and differs between seeds', () => {
    const ways = (seed) => Buffer.from(bake({ seed }).ways.buffer);
    expect(ways(1).equals(ways(1))).toBe(true);
    expect(ways(1).equals(ways(2))).toBe(false);
  });

  it('runs the same way coarse as full, and stays under 45 MB with colours', { timeout: 60_000 }, () => {
    const side = 2048;
    const gathered = {
      width: side,
      height: side,
      coverage: new Uint8Array(side ** 2).fill(255),
      colours: new Uint8Array(4 * side ** 2),
    };
    const [coarse, full] = [bake({ gathered }), bake({ gathered, detail: 'full' })];
    for (const x of [-0.4, 0, 0.4]) {
      for (const y of [-0.4, 0, 0.4]) expect(Math.abs(clockAt(coarse, x, y) - clockAt(full, x, y))).toBeLessThan(0.15);
    }
    expect(bytesIn(full)).toBeLessThan(45e6);
  });

  it('has a footprint over every pixel of any stencil, and a pace that only rises', { timeout: 60_000 }, () => {
    const side = fc.constantFrom(1, 40, 900);
    const specks = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    const spread = fc.constantFrom('points', 'direction');
    const property = fc.property(
      side,
      specks,
      spread,
      fc.integer({ min: -180, max: 180 }),
      (height, spots, spread, direction) => {
        const coverage = new Uint8Array(900 * height);
        for (const spot of spots) coverage[spot % coverage.length] = 255;
        const { footprints, pace } = bake({
          gathered: { width: 900, height, coverage },
          params: { spread, direction },
        });
        for (const spot of spots.map((each) => each % coverage.length)) {
          const [x, y] = [((spot % 900) + 0.5) / 900 - 0.5, (Math.floor(spot / 900) + 0.5 - height / 2) / 900];
          expect(
            [...footprints.light, ...footprints.solid].some(
              (rect) => rect[0] <= x && x <= rect[2] && rect[1] <= y && y <= rect[3],
            ),
          ).toBe(true);
        }
        expect(pace.every((distance, step) => (step ? distance > pace[step - 1] : distance === 0))).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  });
});

it('paces the front so that a gap takes less time than ink of the same length', () => {
  const distances = Float32Array.from({ length: 900 }, (_, i) => i / 900);
  const pace = paceOf(
    distances,
    Int32Array.from(distances.keys()).filter((i) => i < 300 || i >= 600),
    1,
  );
  expect(shareAt(pace, 2 / 3) - shareAt(pace, 1 / 3)).toBeLessThan(shareAt(pace, 1 / 3) / 3);
});

it('reads touches from points, runs or path data', () => {
  const touches = [
    [0, 0.1],
    [0.2, 0.3],
  ];
  for (const path of [touches, [[touches[0]], [touches[1]]], 'M0 .1L.2 .3']) expect(touchPoints(path)).toEqual(touches);
  expect(touchPoints([])).toEqual([]);
});

describe('typesetting', () => {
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
});
