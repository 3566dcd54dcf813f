import { expect } from '@playwright/test';
import { SMALL_PIECE, test } from './studio/fixture';

const seal = (id, start, more = {}) => ({
  id,
  name: id,
  gesture: 'seal',
  start,
  duration: 1,
  params: { x: 0.5, y: 0.5 },
  ...more,
});

test('clips and marks have a context menu', async ({ open }) => {
  const user = await open({ ...SMALL_PIECE, shots: [{ duration: 8, beats: [seal('A', 0), seal('B', 6)] }] });
  const { page } = user;
  page.setDefaultTimeout(15_000);
  const menu = page.getByRole('menu', { name: 'Context menu' });
  await user.clip('Beats', 'B').click({ button: 'right' });
  await menu.getByRole('menuitemcheckbox', { name: 'Lock Selection' }).click();
  await expect(user.clip('Beats', 'B')).toHaveAttribute('data-locked');
  await expect(user.clip('Beats', 'B')).toBeFocused();

  await user.press('Shift+F10');
  await expect(menu).toBeFocused();
  await expect(menu.getByRole('menuitem', { name: 'Delete' })).toHaveCount(0);
  await user.press('Escape');
  await expect(user.clip('Beats', 'B')).toHaveAttribute('aria-pressed', 'true');

  await user.seek(3);
  await page.getByRole('application', { name: 'Frame' }).click({ button: 'right' });
  await menu.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(user.clip('Beats', 'A')).toHaveCount(0);
  await expect(menu).toHaveCount(0);
});
