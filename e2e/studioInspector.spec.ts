import { expect } from '@playwright/test';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';
import { writeSong } from './support/writeSong';

const seal = (id, x, more = {}) => ({ id, name: id, gesture: 'seal', duration: 1, params: { x, size: 0.2 }, ...more });
const keys = (...values) => values.map((value, index) => ({ time: 2 * index, value }));

test('the inspector composes, and places a keyed mark in a layout', async ({ open, at }) => {
  writeSong(at('song.wav'));
  const beats = [
    seal('A', 0.2, { keys: { x: keys(0.2, 0.4) } }),
    seal('B', 0.5),
    { id: 'Outer', name: 'Outer', gesture: 'group', start: 4, params: { repeat: 'row', copies: 2, delay: 0 } },
    {
      id: 'Inner',
      name: 'Inner',
      gesture: 'group',
      start: 4,
      parent: 'Outer',
      params: { repeat: 'row', copies: 30, delay: 0 },
    },
    seal('C', 0.8, { parent: 'Inner', start: 4, muted: true }),
  ];
  const layouts = { tall: { width: 270, height: 480 } };
  const tracks = [{ id: 'song', source: 'song.wav' }];
  const user = await open({ ...SMALL_PIECE, version: 2, layouts, tracks, shots: [{ duration: 8, beats }] });
  const { page } = user;
  page.setDefaultTimeout(20_000);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const fold = (name) => user.button(name, inspector);
  const saved = async (id) => (await user.saved()).shots[0].beats.find((beat) => beat.id === id);
  const pick = (name) => user.clip('Beats', name).click();

  await test.step('sections stay folded, and rows with no effect out of sight', async () => {
    await pick('A');
    for (const name of ['Transform', 'Motion', 'Follows', 'Matte'])
      await expect(fold(name)).toHaveAttribute('aria-expanded', 'false');
    await fold('Motion').press('Enter');
    await expect(user.field('Sway pace')).toHaveCount(0);
    await user.type('Sway', '4');
    await expect(user.field('Sway pace')).toBeVisible();
  });

  await test.step('a value follows a track, and a matte is chosen', async () => {
    await fold('Follows').click();
    await user.choose('Add a value that follows a track', 'Size');
    await user.type('Amount', '30');
    await fold('Matte').click();
    await user.choose('Shows through', 'B');
    await inspector.getByRole('switch', { name: 'Invert' }).click();
    const follows = { size: { track: 'song', amount: 0.3 } };
    expect(await saved('A')).toMatchObject({ follows, matte: 'B', matteInverted: true });
    expect(await seriousViolations(page)).toEqual([]);
  });

  await test.step('a layout takes keys of its own, and gives them back', async () => {
    await user.command('Next Layout');
    await user.seek(2);
    await user.type('Across', '70');
    expect(await saved('A')).toMatchObject({
      keys: { x: keys(0.2, 0.4) },
      layoutKeys: { tall: { x: keys(0.2, 0.7) } },
    });
    await expect(inspector.locator('[data-overridden]')).toHaveText('Across');
    await user.clip('Beats', 'A').dblclick();
    await expect(page.locator('.channel-list [data-overridden]')).toHaveText('Across');
    await fold('Reset placement').click();
    expect(await saved('A')).not.toHaveProperty('layoutKeys');
    await user.press('u');
  });

  await test.step('a group shows what applies to it, and says why it cannot repeat more', async () => {
    await pick('Outer');
    await expect(fold('Repeat')).toHaveAttribute('aria-expanded', 'true');
    await expect(inspector.getByText(/^(Pigment|Curve|Sound|Field across)$/)).toHaveCount(0);
    await user.type('Copies', '200');
    await expect(inspector.getByRole('alert')).toContainText('over the limit');
    await expect(user.field('Copies')).toHaveValue('2');
  });

  await test.step('a change goes to every selected beat, while the film plays', async () => {
    await pick('A');
    await user.clip('Beats', 'B').click({ modifiers: ['Shift'] });
    await user.button('Play').click();
    await user.type('Roam', '5');
    await user.button('Pause').click();
    for (const id of ['A', 'B']) expect((await saved(id)).params.roam).toBe(0.05);
  });
});
