import { expect, test } from '@playwright/test';
import { createRandom } from '../core/basics/math/random';
import { differingPixels, inkError, pixelAt } from './pictures/measure';
import { SMALL, usePictureLab } from './pictures/usePictureLab';

const { lab, frames, digests, coldDigests } = usePictureLab();

const piece = (beats: object[], more = {}) => ({ shots: [{ id: 'a', duration: 12, beats, ...more }] });
const keys = (...pairs: number[][]) => pairs.map(([time, value]) => ({ time, value }));
const group = (id: string, more = {}) => ({ id, gesture: 'group', ...more });
const seal = (params = {}, more = {}) => ({
  gesture: 'seal',
  seed: 2,
  duration: 0.4,
  params: { x: 0.5, y: 0.5, size: 0.2, ...params },
  ...more,
});
const STROKE = {
  gesture: 'stroke',
  seed: 1,
  duration: 1,
  params: { path: 'M0 0L9 0', x: 0.5, y: 0.5, size: 1.2, width: 1, dryness: 0 },
};
/** Marks that wet one another, and one that erases. */
const marks = (more = {}) => [
  { gesture: 'blot', seed: 1, duration: 1, params: { x: 0.35, size: 0.4 }, ...more },
  { ...STROKE, start: 0.5, ...more },
  ...[0.2, 0.6, 0.8].map((x, i) => seal({ x, y: 0.3 }, { start: 1 + i, ...more })),
];
const frameAt = async (beats: object[], time = 10, more = {}) => (await frames(piece(beats, more), [time]))[0];
const alphasAt = async (beats: object[], time = 10) => {
  const [frame] = await lab().call('frames', piece(beats), [{ ...SMALL, time, pass: 'alpha' }]);
  return frame.filter((_, i) => i % 4 === 3);
};
const sum = (values: Uint8Array) => values.reduce((total, value) => total + value, 0);

test('groups at rest change no pixel, wherever their pivots are', async () => {
  const times = [0.7, 1.3, 3.2, 11];
  const groups = [
    group('outer', { params: { pivotX: 0.3 } }),
    group('inner', { parent: 'outer', params: { pivotY: -0.2 } }),
  ];
  const grouped = marks().map((mark, i) => ({ ...mark, parent: ['inner', undefined, 'outer'][i % 3] }));
  expect(await digests(piece([...groups, ...grouped]), times)).toEqual(await digests(piece(marks()), times));
});

test("a group's place, size, turn and strength are those of its marks", async () => {
  const held = [
    group('g', { params: { x: 0.6, size: 2, rotation: 90, strength: 0.5 } }),
    seal({ y: 0.66 }, { parent: 'g' }),
  ];
  const alone = [seal({ x: 0.42, size: 0.4, rotation: 90, strength: 0.5 })];
  expect(differingPixels(await frameAt(held), await frameAt(alone), 1)).toBe(0);
});

test('a carried group lies where its marks would, and does not pop as they settle', async () => {
  const moving = group('g', { keys: { x: keys([0, 0.3], [1, 0.6]), rotation: keys([0, 0], [1, 20]) } });
  const still = group('g', { params: { x: 0.6, rotation: 20 } });
  const bare = await frameAt([]);
  for (const time of [1.2, 10]) {
    const [carried, direct] = [
      await frameAt([moving, ...marks({ parent: 'g' })], time),
      await frameAt([still, ...marks({ parent: 'g' })], time),
    ];
    expect(differingPixels(carried, direct)).toBeGreaterThan(0);
    expect(inkError(carried, direct, bare)).toBeLessThan(0.15);
  }
  const played = await frames(piece([moving, ...marks({ parent: 'g' })]), [4.87, 4.93, 4.97, 5.03]);
  expect(differingPixels(played[0], played[1], 2) + differingPixels(played[2], played[3], 2)).toBe(0);
});

test('a carried group loses none of its ink, or of its own colours', async () => {
  const moving = group('g', { keys: { rotation: keys([0, 0], [12, 70]) } });
  const puppet = { gesture: 'puppet', parent: 'g', params: { pigment: 'own', y: 0.7, size: 0.3 }, duration: 1 };
  for (const beats of [marks({ parent: 'g' }), [...marks({ parent: 'g' }), puppet]]) {
    const draft = await lab().call('draftFrame', piece([moving, ...beats]), { ...SMALL, time: 9 });
    expect(differingPixels(await frameAt([moving, ...beats], 9), draft, 1)).toBe(0);
  }
});

test('a mark that sways gives the same bytes cold and warm, as what lies under it is edited', async () => {
  const [blot, stroke] = marks();
  const film = piece([
    group('g'),
    { ...blot, id: 'wet', parent: 'g' },
    { ...stroke, parent: 'g', params: { ...STROKE.params, sway: 9 } },
  ]);
  const times = [0.8, 1.2, 2, 8, 9];
  expect(await digests(film, times)).toEqual(await coldDigests(film, times));
  const edits = [{}, { params: { x: 0.6, size: 0.4 } }, { start: 0.3 }, { seed: 2 }].map((wet) => ({ wet }));
  const turned = { g: { params: { x: 0.6, rotation: 30 } } };
  for (const drafts of [false, true]) {
    const { warm, cold } = await lab().call('editedDigests', film, [...edits, turned], { ...SMALL, time: 9 }, drafts);
    expect(warm).toEqual(cold);
  }
});

test('a matte is not drawn, has a solid body and a soft edge, and inverts', async () => {
  const content = (more = {}) => ({
    ...STROKE,
    params: { ...STROKE.params, size: 20, pigment: 'accent', strength: 2 },
    ...more,
  });
  const whole = await alphasAt([content()]);
  expect(sum(whole) / whole.length).toBeGreaterThan(250);
  for (const [gesture, strength] of [
    ['blot', 1],
    ['blot', 0.3],
    ['wash', 1],
    ['stroke', 1],
    ['reveal', 1],
  ] as const) {
    const matte = { id: 'm', gesture, seed: 1, params: { strength } };
    const ink = await alphasAt([{ ...matte, params: {} }]);
    const shown = await alphasAt([matte, content({ matte: 'm' })]);
    const hidden = await alphasAt([matte, content({ matte: 'm', matteInverted: true })]);
    // Its body is the darker half of its ink.
    const inked = ink.filter((alpha) => alpha > 8).sort();
    const inBody = (_, i) => ink[i] >= inked[inked.length >> 1];
    const [body, hole] = [shown.filter(inBody), hidden.filter(inBody)];
    expect(sum(body) / body.length, gesture).toBeGreaterThan(245);
    expect(sum(hole) / hole.length, gesture).toBeLessThan(12);
    expect(Math.max(...shown.filter((_, i) => !ink[i])), gesture).toBeLessThan(8);
    expect(shown.filter((alpha) => alpha > 30 && alpha < 220).length, gesture).toBeGreaterThan(100);
  }
  const muted = { id: 'm', gesture: 'blot', muted: true };
  expect(await alphasAt([muted, content({ matte: 'm' })])).toEqual(whole);
  expect(sum(await alphasAt([{ ...muted, muted: false, start: 11 }, content({ matte: 'm' })]))).toBe(0);
});

test('a matte is solid in a pale group, and leaves with a group that its user is not in', async () => {
  const [user, matte] = [seal({ size: 0.8 }, { matte: 'm' }), { gesture: 'blot', seed: 1, duration: 1, parent: 'g' }];
  const solid = sum(await alphasAt([{ ...matte, id: 'm', parent: undefined }, user]));
  const pale = [group('m', { params: { strength: 0.15 } }), { ...matte, parent: 'm' }, user];
  expect(sum(await alphasAt(pale)) / solid).toBeCloseTo(1, 1);

  const leaving = [group('g', { exit: { kind: 'dissolve', after: 5, duration: 2 } }), { ...matte, id: 'm' }, user];
  expect(sum(await alphasAt(leaving, 5.9)) / solid).toBeCloseTo(1, 1);
  expect(sum(await alphasAt(leaving, 7.9)) / solid).toBeLessThan(0.2);
});

test('a group leaves as one, from its last mark on', async () => {
  const leaving = [group('g', { exit: { kind: 'disperse', after: 4, duration: 2 } }), ...marks({ parent: 'g' })];
  expect(await frameAt(leaving, 7.3)).toEqual(await frameAt(marks(), 7.3));
  const [whole, going, gone] = [
    await alphasAt(leaving, 7.3),
    await alphasAt(leaving, 8.6),
    await alphasAt(leaving, 9.41),
  ];
  expect(sum(going)).toBeLessThan(0.7 * sum(whole));
  expect(going.filter((alpha, i) => alpha > 4 && !whole[i]).length).toBeGreaterThan(200);
  expect(sum(gone)).toBe(0);
});

test('a deep mark lags a moving camera, and lies as painted under one at rest', async () => {
  const [flat, deep] = [[seal()], [seal({ depth: 1 })]];
  expect(await frameAt(deep)).toEqual(await frameAt(flat));
  const camera = { camera: { params: { x: 0.7 } } };
  expect(differingPixels(await frameAt(deep, 10, camera), await frameAt([seal({ x: 0.6 })], 10, camera), 1)).toBe(0);
});

test('any part of the sheet can be drawn', async () => {
  const region = [0, -1, 32 / 9, 1];
  const [frame] = await lab().call('frames', piece([seal({ x: 1.5, size: 1, pigment: 'ink' })]), [
    { ...SMALL, time: 5, region },
  ]);
  const darkest = (x: number) => Math.min(...[70, 80, 90, 100, 110].map((y) => pixelAt(frame, SMALL.width, x, y)[0]));
  expect([darkest(160) < 90, darkest(60) > 200]).toEqual([true, true]);
});

const tangle = (lastX = 0.6, matte = 'sweep') => [
  group('outer', {
    keys: { x: keys([2, 0.5], [4, lastX]), strength: keys([7, 1], [8, 0.5]) },
    exit: { kind: 'dissolve', after: 5 },
  }),
  group('inner', { parent: 'outer', params: { pivotY: 0.4 }, keys: { rotation: keys([5, 0], [6, 9]) } }),
  ...marks({ parent: 'inner' }),
  {
    gesture: 'mist',
    seed: 1,
    parent: 'inner',
    start: 2,
    duration: 1,
    exit: { kind: 'dissolve', after: 1, duration: 1 },
  },
  group('sweep', { keys: { y: keys([3, 0.5], [6, 0.7]) } }),
  { ...STROKE, parent: 'sweep', matte: 'hole', matteInverted: true },
  seal({ x: 0.4 }, { id: 'hole', exit: 'disperse' }),
  seal({ y: 0.6, size: 0.6 }, { matte, parent: 'outer' }),
  { gesture: 'puppet', params: { size: 0.3, depth: 1 }, matte: 'sweep' },
  group('row', { params: { repeat: 'row', copies: 4, shapes: 1, sway: 3 } }),
  seal({ x: 0.2, y: 0.85, size: 0.1 }, { parent: 'row' }),
];

for (const [name, camera] of Object.entries({ still: {}, moving: { params: { push: 0.05 } } })) {
  test(`keyed groups and mattes give the same bytes cold and warm, under a ${name} camera`, async () => {
    const film = piece(tangle(), { camera });
    const times = Array.from({ length: 36 }, (_, step) => step / 3);
    const played = await digests(film, times);
    expect(new Set(played).size).toBe(times.length);
    const random = createRandom(3);
    const sought = times
      .map((_, i) => i)
      .filter(() => random() < 0.4)
      .reverse();
    expect(
      await digests(
        film,
        sought.map((i) => times[i]),
      ),
    ).toEqual(sought.map((i) => played[i]));
    expect(await coldDigests(film, [times[13], times[28]])).toEqual([played[13], played[28]]);
  });
}

test('an edit to a parent or a matte leaves no stale child', async () => {
  const edits = [
    { outer: { keys: undefined, params: { x: 0.3 } } },
    { outer: { params: { x: 0.3, strength: 0.4 } } },
    { sweep: { muted: true } },
    { sweep: { muted: false, keys: undefined } },
    { inner: { matte: 'sweep' } },
    { inner: { matteInverted: true } },
  ];
  const { warm, cold } = await lab().call('editedDigests', piece(tangle()), edits, { ...SMALL, time: 6.9 });
  expect(warm).toEqual(cold);
  expect(new Set(warm).size).toBe(edits.length);
});
