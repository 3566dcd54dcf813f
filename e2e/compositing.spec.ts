import { expect, test } from '@playwright/test';
import { channelRange, differingPixels, inkError, pixelAt } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';

const MEDIUM = { width: 640, height: 360 };
const { frames, digests, coldDigests } = usePictureLab();

const ENSO = { gesture: 'stroke', seed: 1 };
const sealAt = (x: number, more = {}) => ({ gesture: 'seal', seed: 2, params: { x, y: 0.5, size: 0.4 }, ...more });
const shot = (beats: object[], more = {}) => ({ id: 'a', duration: 20, beats, ...more });
const piece = (beats: object[], more = {}) => ({ shots: [shot(beats, more)] });
const bareFrame = async (size = SMALL) => (await frames(piece([]), [0], size))[0];

test('a frame reached by playing equals a cold one, with the camera moving and marks settling', async () => {
  const seals = Array.from({ length: 9 }, (_, i) =>
    sealAt(0.1 + i / 10, { start: i / 10, exit: i === 4 ? 'disperse' : 'stay' }),
  );
  const film = piece([...seals, { ...ENSO, start: 1 }, { gesture: 'mist', start: 7 }], {
    duration: 10,
    camera: { params: { push: 0.06 } },
  });
  const times = Array.from({ length: 50 }, (_, step) => step / 5);
  const played = await digests(film, times, MEDIUM);
  const checked = [9, 14, 19, 26, 33, 49];
  const cold = await coldDigests(
    film,
    checked.map((step) => times[step]),
    MEDIUM,
  );
  expect(cold).toEqual(checked.map((step) => played[step]));
});

test('under a still camera, a frame is the same after any other shot', async () => {
  const growing = { gesture: 'blot', seed: 1, params: { x: 0.7, size: 0.4 } };
  const film = {
    shots: [
      shot([sealAt(0.2), growing], { duration: 4 }),
      shot([sealAt(0.5)], { id: 'b', duration: 4, camera: { params: { push: 0.05 } } }),
      shot([sealAt(0.8)], { id: 'c', duration: 4, transition: 'mist' }),
    ],
  };
  const times = [1, 2, 5, 2.1, 0.5, 11, 0.6, 8, 9.5, 6, 9.6];
  expect(await digests(film, times)).toEqual(await coldDigests(film, times));
});

test('a muted beat is not drawn', async () => {
  const [frame] = await frames(piece([sealAt(0.5, { muted: true })]), [5]);
  expect(differingPixels(frame, await bareFrame())).toBe(0);
});

test('a mark does not pop as it settles', async () => {
  const settlesAt = 2.1 + 3.4;
  const [wet, before, after] = await frames(piece([ENSO]), [2.2, settlesAt - 1 / 30, settlesAt + 1 / 30], MEDIUM);
  expect(differingPixels(wet, after, 2)).toBeGreaterThan(100);
  expect(differingPixels(before, after, 1)).toBe(0);
});

test('ink stays fixed to the paper as the camera drifts', async () => {
  const shiftPixels = 16;
  const drifting = piece([ENSO], { camera: { params: { driftX: shiftPixels / MEDIUM.width / 10 } } });
  const [first, second] = await frames(drifting, [8, 18], MEDIUM);
  const columns = (frame: Uint8Array, from: number) =>
    frame.filter((_, i) => (i >> 2) % MEDIUM.width >= from && (i >> 2) % MEDIUM.width < from + 500);
  expect(differingPixels(columns(first, 50 + shiftPixels), columns(second, 50), 2)).toBe(0);
  expect(differingPixels(first, second, 40)).toBeGreaterThan(1000);
});

test('changing one beat leaves the pixels of another alone', async () => {
  const left = { gesture: 'seal', params: { x: 0.2, y: 0.5, size: 0.4 } };
  const [[alone], [together]] = [
    await frames(piece([left]), [9]),
    await frames(piece([sealAt(0.8), { ...left, start: 2 }]), [9]),
  ];
  const leftHalf = (frame: Uint8Array) => frame.filter((_, i) => (i >> 2) % SMALL.width < SMALL.width / 2);
  expect(differingPixels(leftHalf(alone), leftHalf(together))).toBe(0);
  expect(differingPixels(alone, together, 40)).toBeGreaterThan(500);
});

test('the palette shows: its paper, its ink, and pale ink on dark paper', async () => {
  const strong = { ...ENSO, params: { strength: 2 } };
  for (const [paper, ink] of [
    [0xe0, 0x30],
    [0x20, 0xe8],
  ]) {
    const grey = (level: number) => `#${level.toString(16).repeat(3)}`;
    const [frame] = await frames({ palette: { paper: grey(paper), ink: grey(ink) }, ...piece([strong]) }, [9]);
    expect(Math.abs(pixelAt(frame, SMALL.width, 0.42 * SMALL.width, 0.46 * SMALL.height)[1] - paper)).toBeLessThan(5);
    expect(Math.abs(channelRange(frame, 1)[ink < paper ? 0 : 1] - ink)).toBeLessThan(8);
  }
});

test('keys move a mark, and beats stack in their order', async () => {
  const keys = {
    x: [
      { time: 0, value: 0.2 },
      { time: 9, value: 0.8 },
    ],
  };
  const [[keyed], [placed]] = [
    await frames(piece([sealAt(0.5, { keys })]), [9]),
    await frames(piece([sealAt(0.8)]), [9]),
  ];
  expect(differingPixels(keyed, placed)).toBe(0);
  const mist = { gesture: 'mist', seed: 1, params: { y: 0.5 } };
  const [[veiled], [clear]] = [await frames(piece([ENSO, mist]), [12]), await frames(piece([mist, ENSO]), [12])];
  const light = (frame: Uint8Array) => frame.reduce((sum, value) => sum + value, 0);
  expect(light(veiled) - light(clear)).toBeGreaterThan(50_000);
});

for (const kind of ['dissolve', 'disperse']) {
  test(`a mark that is told to ${kind} starts without a jump, spreads, and leaves bare paper`, async () => {
    const bare = await bareFrame();
    const leaving = piece([{ ...ENSO, exit: { kind, after: 5.9, duration: 2 } }]);
    const [whole, begun, halfway, nearly, gone] = await frames(leaving, [8, 8.001, 9, 9.99, 10]);
    expect(inkError(begun, whole, bare)).toBeLessThan(0.01);
    const newlyInked = halfway.filter((value, i) => whole[i] >= bare[i] - 1 && value < bare[i] - 5).length;
    expect(newlyInked).toBeGreaterThan(100);
    expect(differingPixels(nearly, bare, 2)).toBe(0);
    expect(differingPixels(gone, bare)).toBe(0);
  });
}

for (const kind of ['dissolve', 'mist', 'flood']) {
  test(`a ${kind} transition hides the cut and adds no time`, async () => {
    const filmWith = (transition: unknown) => ({
      shots: [
        shot([ENSO], { duration: 8 }),
        shot([{ ...ENSO, params: { x: 0.7 } }], { id: 'b', duration: 8, keepMarks: true, transition }),
      ],
    });
    const [first, last] = await frames(filmWith('cut'), [7.001, 8.999]);
    const [opening, atCut, closing] = await frames(filmWith({ kind, duration: 2 }), [7.001, 8, 8.999]);
    expect([differingPixels(opening, first, 2), differingPixels(closing, last, 2)]).toEqual([0, 0]);
    const [darkest, lightest] = channelRange(atCut, 1);
    if (kind === 'flood') expect(lightest).toBeLessThan(50);
    else expect(darkest).toBeGreaterThan(200);
  });
}

test('an ending dissolves into bare paper', async () => {
  const [inked, last] = await frames({ ending: 'dissolve', ...piece([ENSO]) }, [17, 20 - 1 / 30]);
  expect(differingPixels(inked, await bareFrame(), 40)).toBeGreaterThan(1000);
  expect(differingPixels(last, await bareFrame())).toBe(0);
});

test('a stroke bleeds further in a wet wash than in a dry one', async () => {
  const wash = { gesture: 'wash', seed: 1, duration: 1, params: { x: 0.4, y: 0.5 } };
  const line = { gesture: 'stroke', seed: 1, duration: 0.5, params: { x: 0.4, y: 0.5, size: 0.4, path: 'M0 0H1' } };
  const inkedBy = async (start: number) => {
    const [[under], [both]] = [
      await frames(piece([wash]), [39], MEDIUM),
      await frames(piece([wash, { ...line, start }], { duration: 40 }), [39], MEDIUM),
    ];
    return differingPixels(under, both, 10);
  };
  expect((await inkedBy(1)) / (await inkedBy(25))).toBeGreaterThan(1.2);
});

test('ink bleeds less on sized paper than on raw, and more on kozo', async () => {
  const areas = [];
  for (const paper of ['sized', 'raw', 'kozo']) {
    const [bare, inked] = await frames({ paper, ...piece([{ gesture: 'blot', seed: 1, start: 1 }]) }, [0, 19]);
    areas.push(differingPixels(bare, inked, 10));
  }
  expect(areas[0]).toBeLessThan(0.95 * areas[1]);
  expect(areas[2]).toBeGreaterThan(areas[1]);
});
