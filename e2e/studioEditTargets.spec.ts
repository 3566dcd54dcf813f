import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const seal = (id, start, more = {}) => ({ id, name: id, gesture: 'seal', start, duration: 1, ...more });
const keysOf = (...values) => values.map((value, time) => ({ time, value }));
const OFTEN = { intervals: [50] };

test('an edit lands on what was pointed at, and obeys ripple and locks', async ({ open }) => {
  const camera = { keys: { zoom: [2, 4].map((time) => ({ time, value: 1 })) } };
  const beats = [seal('A', 0, { keys: { strength: keysOf(1, 0.5, 1) } }), seal('B', 6), seal('L', 9, { locked: true })];
  const user = await open({
    ...SMALL_PIECE,
    shots: [{ duration: 60, camera, beats }, { duration: 1 }],
    cues: [{ id: 'note', name: 'Note', voice: 'flute', start: 20, locked: true }],
  });
  const { page } = user;
  const shot = async () => (await user.saved()).shots[0];

  await test.step('in playback, a key is added or typed at the playhead', async () => {
    await user.clip('Beats', 'A').click();
    await user.press('Space');
    await expect.poll(() => user.time(), OFTEN).toBeGreaterThan(2.2);
    await user.button('Key Size').click();
    await user.type('Strength', '30');
    await user.press('Escape', 'k');
    const { size, strength } = (await shot()).beats[0].keys;
    for (const { time } of [size[0], strength[3]]) expect(time).toBeGreaterThan(2.2);
    expect(strength.map(({ value }) => value)).toEqual([1, 0.5, 1, 0.3]);
  });

  await test.step('Delete takes a selected key wherever the focus is, and then not its beat', async () => {
    await user.press('u');
    const key = user.button('Strength key 2');
    await key.click();
    await user.button('Fall').click();
    await user.press('Delete', 'Delete');
    await key.click();
    await user.button('Key Turn').focus();
    await user.press('Delete');
    expect((await shot()).beats[0].keys.strength.map(({ value }) => value)).toEqual([1, 0.3]);
    await key.click();
    await user.clip('Beats', 'A').click();
    await user.press('Delete');
    expect((await shot()).beats).toHaveLength(2);
    await user.press('Mod+z', 'u', '0');
    await user.button('Keys at 2.00 s').click();
    await user.press('Delete');
    expect((await shot()).camera.keys.zoom).toEqual([{ time: 4, value: 1 }]);
    await user.clip('Camera', /Keyed/).click();
    await user.press('Delete');
    expect(await shot()).toMatchObject({
      duration: 60,
      camera: expect.not.objectContaining({ keys: expect.anything() }),
    });
  });

  await test.step('typed timing ripples, and a lock holds it', async () => {
    await user.press('r');
    await user.clip('Beats', 'A').click();
    await user.type('Duration', '3');
    expect(await shot()).toMatchObject({ duration: 62, beats: [{ duration: 3 }, { start: 8 }, { start: 9 }] });
    await user.press('Mod+z');
    await user.clip('Beats', 'L').click();
    for (const name of ['Start', 'Duration']) await expect(user.field(name)).toBeDisabled();
    await user.drag(user.field('Start'), 40);
    await user.clip('Cues', /Note/).click();
    for (const name of ['Start', 'Length']) await expect(user.field(name)).toBeDisabled();

    await user.press('Mod+1');
    const field = (beat) =>
      page.getByRole('group', { name: beat, exact: true }).getByRole('spinbutton', { name: 'Start' });
    await expect(field('L')).toBeDisabled();
    await field('A').fill('1');
    await user.press('Enter');
    expect((await shot()).beats.map(({ start }) => start)).toEqual([1, 7, 9]);
  });
});

test('the lock of a group holds the timing of a beat within it, at any depth', async ({ open }) => {
  const beats = [
    seal('A', 1, { parent: 'Inner' }),
    { id: 'Inner', name: 'Inner', gesture: 'group', parent: 'Outer' },
    { id: 'Outer', name: 'Outer', gesture: 'group', locked: true },
  ];
  const user = await open({ ...SMALL_PIECE, shots: [{ duration: 8, beats }] });
  const row = (name) => user.page.getByRole('treeitem', { name, exact: true }).locator('.layer-name');
  const fields = [user.field('Start'), user.field('Duration'), user.page.getByLabel('Exit', { exact: true })];
  await user.clip('Beats', 'Outer').dblclick();
  await user.press('Shift+ArrowRight');
  await row('A').click();
  await expect(user.page.getByRole('heading', { name: 'Seal · A' })).toBeVisible();
  for (const field of fields) await expect(field).toBeDisabled();

  await row('Outer').click();
  await user.page.getByRole('switch', { name: 'Lock', exact: true }).click();
  await row('A').click();
  for (const field of fields) await expect(field).toBeEnabled();
  await user.type('Start', '2');
  expect((await user.saved()).shots[0].beats[0]).toMatchObject({ id: 'A', start: 2 });
});

test('content goes to every layout, and a field says why it does nothing', async ({ open, at }) => {
  mkdirSync(at('data', 'presets'), { recursive: true });
  const beat = { gesture: 'seal', duration: 1, keys: { x: keysOf(0.1, 0.3) } };
  writeFileSync(at('data', 'presets', 'slide.json'), JSON.stringify({ version: 1, kind: 'beat', name: 'Slide', beat }));
  const path = [-0.5, 0, 0.5].map((x) => [x, x * x]);
  const beats = [
    seal('Words', 0, { gesture: 'reveal', muted: true }),
    seal('Birds', 2, { gesture: 'bird', params: { path } }),
  ];
  const piece = { ...SMALL_PIECE, layouts: { tall: { width: 270, height: 480 } }, shots: [{ duration: 8, beats }] };
  const user = await open(piece, { userData: at('data') });
  const { page } = user;
  const saved = async (index) => (await user.saved()).shots[0].beats[index];
  const textbox = (name) => page.getByRole('textbox', { name, exact: true });

  await test.step('words are shared, and enable the type settings', async () => {
    await user.button('9:16').click();
    await user.clip('Beats', /Words/).click();
    await expect(textbox('Font')).toBeDisabled();
    await expect(page.getByTitle('Font: Needs text.')).toBeVisible();
    await textbox('Text').fill('Tea');
    await user.press('Tab', 'Tab');
    await expect(textbox('Font')).toBeFocused();
    await user.type('Across', '20');
    const { params, layouts } = await saved(0);
    expect([params, layouts]).toEqual([{ text: 'Tea' }, { tall: { x: 0.2 } }]);
  });

  await test.step('refused text is explained, and kept to be corrected', async () => {
    await user.type('Tracking', 'wide');
    await expect(page.getByRole('alert')).toHaveText('Type a value such as 0 %.');
    expect(await seriousViolations(page, '.inspector')).toEqual([]);
    await user.press('Escape');
    await textbox('Text').fill('茶'.repeat(2001));
    await user.press('Tab');
    await expect(page.getByRole('alert')).toHaveText('Shorten it to 2000 characters.');
    await expect(textbox('Text')).toHaveValue('茶'.repeat(2001));
    await user.button('16:9').click();
  });

  await test.step("a path's points outlast its empty field, and Delete takes the one in hand", async () => {
    await user.clip('Beats', 'Birds').click();
    await textbox('Path').pressSequentially(' ');
    await user.button('Edit the points on the stage').click();
    await user.press('n');
    await user.button('Key Turn').focus();
    await user.press('Delete', 'v');
    expect((await saved(1)).params.path).toHaveLength(2);
  });

  await test.step('a preset that moves ends where it is dropped', async () => {
    await user.tab('Presets');
    await user.dragOnto(user.button('Slide'), user.preview, { at: [0.75, 0.25] });
    expect((await saved(2)).keys.x).toEqual(keysOf(expect.closeTo(0.55, 1), expect.closeTo(0.75, 1)));
  });
});
