import { expect } from '@playwright/test';
import { test } from './studio/fixture';

const seal = (id: string, start: number, x: number) => ({
  id,
  gesture: 'seal',
  start,
  duration: 0.5,
  params: { x, roam: 0.01 },
});
const PIECE = {
  version: 2,
  width: 320,
  height: 180,
  markers: [3, 4, 6].map((time) => ({ time })),
  shots: [{ duration: 8, beats: [seal('a', 1, 0.8), seal('b', 1.5, 0.5), seal('c', 2, 0.2)] }],
};

test('beats are spread in time, grouped, kept as a preset and ungrouped', async ({ open }) => {
  const user = await open(PIECE);
  const dialog = user.page.getByRole('dialog');
  const beats = async () => (await user.saved()).shots[0].beats;
  const starts = async () => (await beats()).map(({ start }) => start);
  await user.press('Mod+a');

  await user.command('Stagger…');
  await dialog.getByRole('textbox').fill('0.25');
  await dialog.getByRole('combobox').selectOption('across');
  await expect(dialog.getByRole('status')).toContainText('2');
  await user.button('Stagger', dialog).click();
  expect(await starts()).toEqual([1.5, 1.25, 1]);
  await user.command('Stretch in Time…');
  await dialog.getByRole('textbox').fill('2');
  await user.press('Enter');
  expect(await starts()).toEqual([2, 1.5, 1]);
  await user.command('Deal onto Markers');
  expect((await starts()).map(Math.ceil)).toEqual([6, 4, 3]);
  await user.press('Mod+z');

  await user.command('Use as Inverted Matte');
  expect(await beats()).toMatchObject([{ matte: 'c', matteInverted: true }, { matte: 'c' }, {}]);
  await user.command('Release Matte');
  const loose = await beats();
  expect(loose.filter(({ matte }) => matte)).toEqual([]);

  await user.press('Mod+g', 'Alt+Enter', 'Shift+Enter', 'Alt+ArrowRight');
  expect(await starts()).toEqual([2, 1.5, 1, 1].map((start) => expect.closeTo(start + 1 / 30)));
  await user.press('Mod+z', 'Mod+Shift+g');
  expect(await beats()).toEqual(loose);

  await user.press('Mod+g', 'Mod+Shift+p');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Three seals');
  await user.press('Enter');
  await user.tab('Presets');
  await expect(user.page.locator('.preset-own small')).toHaveText('Group');
  await user.dragOnto(user.page.locator('.preset-own .tile'), user.preview, { at: [0.5, 0.25] });
  const dropped = (await beats()).at(-1);
  expect(dropped).toMatchObject({ name: 'Three seals', gesture: 'group' });
  expect(dropped.params.y).toBeLessThan(0.3);

  await user.type('Turn', '30');
  await user.command('Ungroup');
  await expect(dialog).toContainText('move a little differently');
  await user.button('Cancel', dialog).click();
  expect(await beats()).toHaveLength(8);
  await user.command('Ungroup');
  await user.button('Ungroup', dialog).click();
  await expect.poll(async () => (await beats()).length).toBe(7);
});
