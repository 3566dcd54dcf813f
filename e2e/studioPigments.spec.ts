import { expect } from '@playwright/test';
import { seriousViolations } from './support/accessibility';
import { test } from './studio/fixture';
import type { StudioUser } from './studio/StudioUser';

const seal = (name: string, x: number, params = {}) => ({
  id: name,
  name,
  gesture: 'seal',
  params: { x, y: 0.5, size: 0.6, ...params },
});
const pieceOf = (beats: object[], pigments?: object) => ({
  version: 2,
  width: 480,
  height: 270,
  palette: { pigments },
  shots: [{ duration: 8, beats }],
});
const pigmentsOf = ({ shots }) => shots[0].beats.map(({ params }) => params.pigment);

async function pick(user: StudioUser, field: string, pigment: string) {
  await user.button(field).click();
  await user.button(pigment, user.page.getByRole('dialog')).click();
}

test('a traditional pigment or a typed colour goes to several beats and joins the palette, in one step', async ({
  open,
}) => {
  const user = await open(pieceOf([seal('Left', 0.3), seal('Right', 0.7)]));
  await user.clip('Beats', 'Left').click();
  await user.clip('Beats', 'Right').click({ modifiers: ['Shift'] });
  await pick(user, 'Pigment', 'Indigo');
  const indigo = await user.saved();
  expect([indigo.palette.pigments, pigmentsOf(indigo)]).toEqual([{ Indigo: '#1d4466' }, ['Indigo', 'Indigo']]);
  await expect(user.clip('Beats', 'Left')).toHaveAttribute('style', /#1d4466/);

  await user.button('Pigment').click();
  const typed = user.page.getByRole('dialog').getByLabel('Hex colour');
  await typed.fill('0A0');
  expect(await seriousViolations(user.page)).toEqual([]);
  await user.press('Enter', 'Escape');
  await expect(user.button('Pigment')).toBeFocused();
  const green = await user.saved();
  expect([green.palette.pigments['Colour 1'], pigmentsOf(green)]).toEqual(['#00aa00', ['Colour 1', 'Colour 1']]);

  await user.press('Mod+z', 'Mod+z');
  const undone = await user.saved();
  expect([undone.palette.pigments, pigmentsOf(undone)]).toEqual([undefined, [undefined, undefined]]);
});

test('a pigment is recoloured on the stage, renamed and removed in the palette', async ({ open }) => {
  const user = await open(pieceOf([seal('Mark', 0.5, { pigment: 'Leaf' })], { Leaf: '#3f7d4e' }));
  await user.seek(4);
  await user.button('Leaf').click();
  await user.type('Hex colour', '#1030e0');
  const blueness = async () => user.colour([0.4, 0.3, 0.6, 0.7]).then(({ green, blue }) => blue - green);
  await expect.poll(blueness).toBeGreaterThan(30);

  await user.type('Name of the pigment', 'water');
  await expect(user.page.getByRole('alert').filter({ hasText: 'That name is taken' })).toBeVisible();
  await user.type('Name of the pigment', '<b>Sky</b>');
  await user.choose('Kind of pigment', 'Opaque');
  const renamed = await user.saved();
  expect(renamed.palette.pigments).toEqual({ '<b>Sky</b>': { colour: '#1030e0', opaque: true } });
  expect(pigmentsOf(renamed)).toEqual(['<b>Sky</b>']);
  await expect(user.button('<b>Sky</b>')).toBeVisible();

  await user.button(/^Remove the pigment/).click();
  expect(pigmentsOf(await user.saved())).toEqual(['ink']);
});

test('the brush paints in any pigment, and the timeline shows how long its mark stays wet', async ({ open }) => {
  const user = await open(pieceOf([]));
  await user.press('b');
  await pick(user, 'Pigment of the brush', 'Rouge');
  await user.drag(user.preview, 80, 10);
  expect(pigmentsOf(await user.saved())).toEqual(['Rouge']);

  const wet = user.page.locator('.beat-wet');
  const wetSeconds = async () => (await wet.boundingBox()).width / (await user.scale());
  await user.tab('Shot');
  await user.type('Stays wet', '2');
  await expect.poll(wetSeconds).toBeCloseTo(2, 1);
  await user.tab('Beat');
  await user.page.getByRole('switch', { name: 'Mixes' }).click();
  await expect(wet).toHaveCount(0);
});
