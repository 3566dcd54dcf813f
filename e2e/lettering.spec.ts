import { expect, test } from '@playwright/test';
import { openLab } from './lab/openLab';

let lab;
test.beforeAll(async () => void (lab = await openLab('e2e/lab/reveal.page.ts')));
test.afterAll(() => lab.close());

const font = 'DejaVu Sans';

/** The widths of the runs of columns that hold ink, from the left, against the height of the lettering. */
const inkRuns = (params) =>
  lab.page.evaluate(
    async (params) => {
      const { width, height, coverage } = await (await import('/lab.js' as string)).lettering(params);
      const columns = Array.from({ length: width }, (_, x) => {
        for (let y = 0; y < height; y++) if (coverage[y * width + x] > 128) return '#';
        return ' ';
      });
      return columns
        .join('')
        .trim()
        .split(/ +/)
        .map((run) => run.length / height);
    },
    { font, ...params },
  );

test('right-to-left words end on the left, stay joined under tracking, and soak in from the right', async () => {
  const [mark, ...word] = await inkRuns({ text: 'بكم!' });
  expect(word).toHaveLength(1);
  expect(mark).toBeLessThan(word[0] / 4);
  expect(await inkRuns({ text: 'بكم!', tracking: 0.5 })).toEqual([mark, ...word].map((run) => expect.closeTo(run, 1)));

  const side = 96;
  for (const [text, firstHalf] of [
    ['שלום עולם', 1],
    ['Good day', 0],
  ]) {
    const { darkness } = await lab.call('revealed', { text, font, spread: 'direction' }, {}, side, 0.7);
    const halves = [0, 0];
    darkness.forEach((dark, at) => (halves[Number(at % side >= side / 2)] += dark));
    expect(halves[firstHalf], text).toBeGreaterThan(3 * halves[1 - firstHalf]);
  }
});

test('an emoji keeps its face in ink, and its colours among ink letters', async () => {
  const isInstalled = await lab.page.evaluate(() =>
    new FontFace('a', 'local("Noto Color Emoji")').load().then(Boolean, () => false),
  );
  test.skip(!isInstalled, 'needs the Noto Color Emoji font');
  const side = 128;
  const draw = (pigment) => lab.call('revealed', { text: 'H😀', font: 'DejaVu Serif', bleed: 0, pigment }, {}, side);
  const count = (test) => Array.from({ length: side * side }).filter((_, at) => test(at, at % side > side / 2)).length;
  const [ink, own] = [await draw('ink'), await draw('own')];
  const [wash, black] = [
    [20, 110],
    [150, 256],
  ].map(([low, high]) => count((at, isRight) => isRight && ink.darkness[at] > low && ink.darkness[at] < high));
  expect(wash).toBeGreaterThan(2 * black);
  expect(black).toBeGreaterThan(30);
  expect(count((at, isRight) => isRight && own.rgba[4 * at] - own.rgba[4 * at + 2] > 120)).toBeGreaterThan(wash / 2);
  expect(count((at) => at % side < side / 4 && Math.abs(own.darkness[at] - ink.darkness[at]) > 3)).toBe(0);
});
