import { expect, test } from '@playwright/test';
import { openLab } from './lab/openLab';
import type * as Picture from './lab/picture.page';
import { differingPixels, type Frame, halve, inkError } from './pictures/measure';
import { usePictureLab } from './pictures/usePictureLab';

const { lab, frames, digests, coldDigests } = usePictureLab();
const SIZE = { width: 640, height: 360 };
const END = 11;

// A black pigment's tint is in proportion to its density, so a pixel's logarithm tells how much of it lies there.
const palette = { pigments: { Black: '#000000', Blue: '#1d4466', Yellow: '#f2bf1b' } };
const film = (beats: object[], wet: object = {}, fields = {}) => ({
  palette,
  shots: [{ duration: 12, wet, beats }],
  ...fields,
});
const apart = (beats: object[]) => film(beats, { seconds: 0 });
const frameOf = async (fields, time = END, size = SIZE) => (await frames(fields, [time], size))[0];

const EVEN = { grade: 0, dryness: 0, backruns: 0, granulation: 0, pigment: 'Black' };
const wash = (start: number, params = {}, more = {}) => ({
  ...{ gesture: 'wash', seed: 1, start, duration: 0.5, ...more },
  params: { form: 'panel', x: 0.5, y: 0.5, size: 0.8, ...EVEN, ...params },
});
const LINE = {
  path: 'M0 0L1 0',
  x: 0.5,
  y: 0.5,
  size: 1.4,
  width: 0.35,
  dryness: 0.1,
  pigment: 'Black',
  strength: 0.4,
};
const line = (start: number, params = {}, more = {}) => ({
  gesture: 'stroke',
  seed: 2,
  start,
  duration: 0.5,
  ...more,
  params: { ...LINE, ...params },
});
const blot = (start: number, x: number, params = {}) => ({
  ...{ gesture: 'blot', seed: 3, start, duration: 1.5 },
  params: { x, y: 0.5, size: 0.5, lobes: 0, spatter: 0, pigment: 'Black', strength: 0.3, ...params },
});
const WATER_DAB = { path: 'M0 0L0 1', size: 0.08, brush: 'mop', width: 4, wetness: 1, pigment: 'water', strength: 1 };

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The mean amount of pigment in a box, which is given in shares of the frame. */
function amountIn(frame: Frame, bare: Frame, [left, top, right, bottom]: Box = [0, 0, 1, 1]): number {
  let [sum, count] = [0, 0];
  for (let y = Math.round(top * SIZE.height); y < bottom * SIZE.height; y++) {
    for (let x = Math.round(left * SIZE.width); x < right * SIZE.width; x++, count++) {
      const at = 4 * (y * SIZE.width + x);
      sum += Math.log((bare[at] + 14) / (frame[at] + 14));
    }
  }
  return sum / count;
}

/** How far the darkest column of a box stands above those a little to each side. */
function rimIn(frame: Frame, bare: Frame, [left, top, right, bottom]: Box): number {
  const step = 1 / SIZE.width;
  const columns = Array.from({ length: Math.round((right - left) / step) }, (_, x) =>
    amountIn(frame, bare, [left + x * step, top, left + (x + 0.9) * step, bottom]),
  );
  return Math.max(...columns.slice(4, -4).map((here, x) => here - Math.max(columns[x], columns[x + 8])));
}

let bare: Frame;
test.beforeAll(async () => void (bare = await frameOf(film([]))));

test('wet areas merge under one rim', async () => {
  const pair = [wash(0, { x: 0.4, size: 0.6, tideLines: 1 }), wash(0.7, { x: 0.6, size: 0.6, tideLines: 1 })];
  const [mixed, unmixed] = [await frameOf(film(pair)), await frameOf(apart(pair))];
  const rimsOf = (left: number, right: number) =>
    [mixed, unmixed].map((frame) => rimIn(frame, bare, [left, 0.43, right, 0.57]));
  // The paper's grain makes some column the darkest anywhere.
  const grain = Math.max(...[0.3, 0.475, 0.65].map((left) => rimsOf(left, left + 0.05)[0]));
  for (const [merged, gel] of [rimsOf(0.41, 0.46), rimsOf(0.54, 0.59)]) {
    expect(gel).toBeGreaterThan(2 * grain);
    expect(merged).toBeLessThan(1.5 * grain);
  }
  const [kept, drawn] = rimsOf(0.2, 0.26);
  expect(kept).toBeGreaterThan(0.8 * drawn);
});

const MEETINGS = {
  'a stroke in a wash': [wash(0), line(1)],
  'a wash over a stroke': [line(0), wash(0.8, { water: 2 })],
  'two blots': [blot(0, 0.43), blot(0.3, 0.57)],
  'clear water in a wash': [wash(0), line(2.5, WATER_DAB)],
  'words on a wash': [
    wash(0),
    {
      gesture: 'reveal',
      start: 0.6,
      duration: 1,
      params: { text: 'Ink', pigment: 'Black', strength: 0.3, bleed: 0.8 },
    },
  ],
};

for (const [name, beats] of Object.entries(MEETINGS)) {
  test(`pigment moves but is conserved, for ${name}`, async () => {
    for (const time of [3.2, END]) {
      const [mixed, unmixed] = [await frameOf(film(beats), time), await frameOf(apart(beats), time)];
      expect(differingPixels(mixed, unmixed, 10)).toBeGreaterThan(300);
      expect(Math.abs(amountIn(mixed, bare) / amountIn(unmixed, bare) - 1)).toBeLessThan(0.05);
    }
  });
}

test('ink blooms in a wet wash, and stays crisp on the dry paper beside it', async () => {
  const beats = MEETINGS['a stroke in a wash'];
  const [mixed, unmixed] = [await frameOf(film(beats)), await frameOf(apart(beats))];
  const gain = (box: Box) => amountIn(mixed, bare, box) - amountIn(unmixed, bare, box);
  expect(gain([0.35, 0.555, 0.6, 0.58])).toBeGreaterThan(0.08);
  expect(Math.abs(gain([0.15, 0.555, 0.24, 0.58]))).toBeLessThan(0.004);
});

test('clear water pushes wet ink aside, makes a place for ink to run into, and leaves nothing alone', async () => {
  const middle: Box = [0.49, 0.47, 0.51, 0.53];
  const [pushed, whole] = [await frameOf(film(MEETINGS['clear water in a wash'])), await frameOf(film([wash(0)]))];
  expect(amountIn(pushed, bare, middle)).toBeLessThan(0.65 * amountIn(whole, bare, middle));
  const beside: Box = [0.35, 0.555, 0.6, 0.58];
  const [run, alone] = [await frameOf(film([wash(0, { pigment: 'water' }), line(1)])), await frameOf(film([line(1)]))];
  expect(amountIn(run, bare, beside)).toBeGreaterThan(amountIn(alone, bare, beside) + 0.02);
  expect(differingPixels(await frameOf(film([wash(0, { pigment: 'water' })])), bare)).toBe(0);
});

test('colours run together, and blue and yellow make green', async () => {
  const pair = [
    wash(0, { x: 0.36, size: 0.6, pigment: 'Blue', load: 0.2 }),
    wash(0.6, { x: 0.64, size: 0.6, pigment: 'Yellow', load: 0.3, water: 2 }),
  ];
  const greens = (frame: Frame) =>
    frame.filter((_, i) => i % 4 === 0 && frame[i + 1] > Math.max(frame[i], frame[i + 2]) + 8).length;
  const steepestIn = (frame: Frame) => {
    const columns = Array.from({ length: 40 }, (_, x) =>
      amountIn(frame, bare, [0.4 + x / 200, 0.45, 0.405 + x / 200, 0.55]),
    );
    return Math.max(...columns.slice(1).map((amount, x) => Math.abs(amount - columns[x])));
  };
  const [mixed, unmixed] = [await frameOf(film(pair)), await frameOf(apart(pair))];
  expect(greens(mixed)).toBeGreaterThan(2000);
  expect(steepestIn(mixed)).toBeLessThan(0.3 * steepestIn(unmixed));
});

test('dry ink stays put, as does whatever is kept out', async () => {
  const cases = [
    [line(0), wash(5.5, { water: 4 })],
    [wash(0), line(1, { mixes: false })],
    [wash(0), { id: 'logo', gesture: 'group', params: { mixes: false } }, line(1, {}, { parent: 'logo' })],
    [wash(0), line(1, { sway: 2 })],
    // Their boxes overlap, but their ink does not.
    [
      wash(0, { form: 'disc', size: 0.3 }),
      { gesture: 'stroke', start: 0.5, params: { x: 0.5, y: 0.5, size: 0.9, width: 0.4 } },
    ],
  ];
  for (const beats of cases) expect(differingPixels(await frameOf(film(beats)), await frameOf(apart(beats)))).toBe(0);
  const longer = film(cases[0], { seconds: 10 });
  expect(differingPixels(await frameOf(longer), await frameOf(apart(cases[0])), 10)).toBeGreaterThan(300);
});

test('dry ink stays put under a pool that is still wet', async () => {
  // The wash joins the two, but has dried on the left by the time that water lands there.
  const slow = {
    gesture: 'stroke',
    seed: 4,
    duration: 7,
    curve: 'drift',
    params: { ...LINE, width: 0.8, wetness: 1, dryness: 0 },
  };
  const beats = [slow, line(0.8, { ...WATER_DAB, x: 0.2, pigment: 'Black', strength: 0.3 })];
  const late = line(7, { ...WATER_DAB, x: 0.2, water: 4 });
  const wet = { seconds: 2.5 };
  expect(
    differingPixels(await frameOf(film([...beats, late], wet), 11.9), await frameOf(film(beats, wet), 11.9), 1),
  ).toBe(0);
});

test('a mark that leaves takes the ink that has run from it', async () => {
  const leaving = line(1, { water: 0 }, { exit: { kind: 'dissolve', after: 4, duration: 1 } });
  const left = await frameOf(film([wash(0, { pigment: 'water' }), leaving]));
  expect(differingPixels(left, bare)).toBe(0);
  expect(differingPixels(await frameOf(film([wash(0, { pigment: 'water' }), leaving]), 5), bare, 10)).toBeGreaterThan(
    3000,
  );
});

test('one mark that leaves at once dries no other', async () => {
  const beats = [wash(0, { pigment: 'water' }), line(2)];
  const fleeting = {
    ...blot(0.6, 0.35, { y: 0.3, size: 0.03 }),
    duration: 0.2,
    exit: { kind: 'dissolve', after: 0, duration: 0.2 },
  };
  const beside: Box = [0.45, 0.53, 0.6, 0.58];
  expect(amountIn(await frameOf(film([...beats, fleeting])), bare, beside)).toBeCloseTo(
    amountIn(await frameOf(film(beats)), bare, beside),
    2,
  );
});

test('marks that were laid before the shot began mix as they would within it', async () => {
  const slow = (start: number) => [line(start, {}, { duration: 5, curve: 'drift' }), wash(start + 5)];
  const [early, within] = [
    await frameOf(film(slow(-12), { seconds: 2 }), 1),
    await frameOf(film(slow(0), { seconds: 2 }), 11.9),
  ];
  expect(differingPixels(early, within, 3)).toBe(0);
});

test('a second pigment that keys hold back shows nowhere', async () => {
  const keys = {
    secondPigment: [
      { time: 0, value: 'none' },
      { time: 9, value: 'Blue' },
    ],
  };
  const frame = await frameOf(film([wash(0), line(1, {}, { keys })]), 4);
  expect(frame.some((red, i) => i % 4 === 0 && red > frame[i + 1] + 25)).toBe(false);
});

test('what wets nothing does nothing in clear water', async () => {
  const ridges = { gesture: 'ridges', duration: 1, params: { pigment: 'water' } };
  expect(differingPixels(await frameOf(film([line(0), ridges])), await frameOf(film([line(0)])))).toBe(0);
});

test('a tilted sheet drips downhill', async () => {
  const beats = [wash(0, { size: 0.5, load: 0.2, water: 2 })];
  const [below, above, right]: Box[] = [
    [0.37, 0.72, 0.63, 0.9],
    [0.37, 0.1, 0.63, 0.28],
    [0.67, 0.35, 0.8, 0.65],
  ];
  const [down, across] = [
    await frameOf(film(beats, { tilt: 0.8 })),
    await frameOf(film(beats, { tilt: 0.8, direction: -90 })),
  ];
  expect(amountIn(down, bare, below)).toBeGreaterThan(0.02);
  expect(amountIn(across, bare, right)).toBeGreaterThan(0.02);
  expect([amountIn(down, bare, above), amountIn(down, bare, right), amountIn(across, bare, below)]).toEqual([0, 0, 0]);
  expect(Math.abs(amountIn(down, bare) / amountIn(await frameOf(apart(beats)), bare) - 1)).toBeLessThan(0.05);
});

test('ink runs less far on sized paper than on kozo', async () => {
  const beats = [wash(0, { pigment: 'water' }), line(1, { bleed: 0 })];
  const runOn = async (paper: string) =>
    amountIn(
      await frameOf(film(beats, {}, { paper })),
      await frameOf(film([], {}, { paper })),
      [0.35, 0.585, 0.6, 0.66],
    );
  expect(await runOn('kozo')).toBeGreaterThan(1.5 * (await runOn('sized')));
});

test('540p matches 1080p', async () => {
  const [half, full] = [
    { width: 960, height: 540 },
    { width: 1920, height: 1080 },
  ];
  const fields = film(MEETINGS['a wash over a stroke']);
  const large = halve(await frameOf(fields, 4, full), full.width);
  expect(inkError(await frameOf(fields, 4, half), large, await frameOf(film([]), 4, half))).toBeLessThan(0.03);
});

test('any order, a cold painter and a cold cache give the same bytes', async () => {
  const marks = [...MEETINGS['a wash over a stroke'], blot(1.5, 0.6)];
  const moving = { id: 'g', gesture: 'group', params: { sway: 3 } };
  const carried = [moving, ...[...marks, line(2, { y: 0.4 })].map((beat) => ({ ...beat, parent: 'g' }))];
  const times = [1, 1.04, 2.2, 2.23, 6.9, 11, 4.41, 0.85];
  for (const fields of [film(marks, { tilt: 0.3 }), film(carried)])
    expect(await digests(fields, times)).toEqual(await coldDigests(fields, times));
  const fresh = await lab().call('freshFrame', film(marks), { time: 3.3, ...SIZE });
  expect(differingPixels(fresh, await frameOf(film(marks), 3.3))).toBe(0);
});

test('a frame owes nothing to the marks that come later, and mixing runs on across a cut', async () => {
  const beats = MEETINGS['a stroke in a wash'];
  const whole = await frameOf(film([...beats, blot(3, 0.75, { size: 5 })]), 2.6);
  expect(differingPixels(whole, await frameOf(film(beats), 2.6), 1)).toBe(0);
  const cut = {
    palette,
    shots: [
      { id: 'shot', duration: 2, beats },
      { duration: 4, keepMarks: true },
    ],
  };
  const uncut = { palette, shots: [{ id: 'shot', duration: 6, beats }] };
  expect(differingPixels(await frameOf(cut, 2.6), await frameOf(uncut, 2.6))).toBe(0);
});

test('colours and strengths are live, and a move mixes only the marks that meet again', async () => {
  const pairAt = (x: number, params = {}) => [
    wash(0, { x, size: 0.4 }),
    line(0.9, { x, size: 0.4, width: 1, ...params }),
  ];
  const beats = (params = {}) => [...pairAt(0.25), ...pairAt(0.75, params)];
  const recoloured = film(beats(), {}, { palette: { pigments: { ...palette.pigments, Black: '#3f7d4e' } } });
  const edits = [film(beats()), recoloured, film(beats({ pigment: 'Blue', strength: 0.9 })), film(beats({ y: 0.52 }))];
  const [first, colour, pigment, moved] = await lab().call('framesAfterEdits', edits, { time: 4, ...SIZE });
  expect([first, colour, pigment, moved].map(({ simulated }) => simulated)).toEqual([2, 0, 0, 1]);
  for (const { complete, atOnce, whole } of [colour, pigment]) {
    expect(complete).toBe(true);
    expect(differingPixels(atOnce, whole)).toBe(0);
    expect(differingPixels(whole, first.whole, 10)).toBeGreaterThan(300);
  }
  expect(moved.complete).toBe(false);
  const standIn = film([...pairAt(0.25), ...pairAt(0.75, { y: 0.52, mixes: false })]);
  expect(differingPixels(moved.atOnce, await frameOf(standIn, 4))).toBe(0);
  expect(differingPixels(moved.atOnce, moved.whole, 10)).toBeGreaterThan(100);
});

test('another driver mixes alike', async () => {
  const other = await openLab<typeof Picture>('e2e/lab/picture.page.ts', 'llvmpipe');
  try {
    test.skip(!/llvmpipe/.test(await other.call('driverName')), 'Mesa is not installed.');
    const fields = film([...MEETINGS['a wash over a stroke'], line(3, WATER_DAB)]);
    const [theirs] = await other.call('frames', fields, [{ time: END, ...SIZE }]);
    expect(inkError(theirs, await frameOf(fields), bare)).toBeLessThan(0.01);
  } finally {
    await other.close();
  }
});
