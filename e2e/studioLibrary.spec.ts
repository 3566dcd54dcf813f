import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { SMALL_PIECE, test } from './studio/fixture';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10"/></svg>';
const RING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4.5" fill="none" stroke="#000"/></svg>';
const CENTRE = [0.48, 0.46, 0.52, 0.54];

test('a missing picture is named and relinked, another is chosen, and a missing font gets a warning', async ({
  open,
  at,
}) => {
  writeFileSync(at('square.svg'), SQUARE);
  writeFileSync(at('ring.svg'), RING);
  const logo = {
    name: 'Logo',
    gesture: 'reveal',
    duration: 1,
    params: { source: 'lost.svg', x: 0.5, y: 0.5, size: 0.6 },
  };
  const user = await open({ ...SMALL_PIECE, shots: [{ duration: 8, beats: [logo] }] });
  const alert = user.page.getByRole('alert');
  const centre = async () => (await user.colour(CENTRE)).green;

  await user.press('End');
  await expect(alert).toContainText(/"lost\.svg" cannot be read.*beat "Logo" in Shot 1/);
  await user.button('Relink…').click();
  await user.studio.answerFile(at('square.svg'));
  await expect(alert).toBeHidden();
  await expect.poll(centre, { timeout: 60_000 }).toBeLessThan(110);

  await user.page.locator('.source-field', { hasText: 'square.svg' }).click();
  await user.studio.answerFile(at('ring.svg'));
  await expect.poll(centre, { timeout: 60_000 }).toBeGreaterThan(200);
  expect((await user.saved()).shots[0].beats[0].params.source).toBe('ring.svg');

  await user.type('Font', 'Nobody Has This');
  await expect(alert).toContainText('the font "Nobody Has This" is not installed');
  await user.press('Mod+z');
  await expect(alert).toBeHidden();
});

test('presets are shown by picture, and copy their values into the piece', async ({ open }) => {
  const user = await open();
  const shelf = (name) =>
    user.page.getByRole('tabpanel', { name: 'Presets' }).getByRole('region', { name, exact: true });
  await user.tab('Presets');

  const night = user.button('Moonlight', shelf('Palettes'));
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(20, 20, 1, 1).data];
  await expect(night.locator('canvas')).toHaveCSS('opacity', '1', { timeout: 90_000 });
  const [red, , blue] = await night.locator('canvas').evaluate(corner);
  expect(blue).toBeGreaterThan(red);
  expect(blue).toBeLessThan(100);

  await night.click();
  await expect.poll(async () => (await user.colour([0.7, 0.1, 0.85, 0.25])).red).toBeLessThan(80);
  await shelf('Seal').getByRole('button').first().click();
  await shelf('Curves').getByRole('button').first().click();
  await user.button(/^Sized/, shelf('Papers')).click();
  const [shot] = (await user.saved()).shots;
  expect(shot.paper).toBe('sized');
  expect(shot.beats[2]).toMatchObject({ gesture: 'seal', name: expect.any(String), curve: expect.any(Object) });
});
