import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';
import { fishPsd } from './support/fishPsd';

test('a part is turned, scaled, flipped and reordered, each in one undo step', async ({ open, at }) => {
  writeFileSync(at('fish.psd'), fishPsd());
  const user = await open({ version: 1, width: 480, height: 270, fps: 10, shots: [{ duration: 4 }] });
  const { page } = user;
  const fitted = () => expect(page.locator('.bench-pane canvas')).toHaveAttribute('aria-busy', 'false');
  const grip = (name: string) => page.locator(`[data-grip="tail: ${name}"]`);
  const row = (name: string) => user.button(name, page.getByRole('region', { name: 'Parts' }));
  const parts = async () => (await user.saved()).resources.puppets.fish.parts;
  const tail = async () => (await parts()).find(({ id }) => id === 'tail');
  const order = async () => (await parts()).map(({ id }) => id);
  await user.dropFiles([at('fish.psd')], user.preview);
  await expect(page.getByText('“fish” is in the piece, in 7 parts')).toBeVisible();
  await fitted();
  const drawn = await parts();
  await row('tail').click();

  await test.step('by its handles', async () => {
    await user.drag(grip('corner 1'), 20, 15);
    expect((await tail()).scale).toBeLessThan(0.95);
    await page.keyboard.down('Shift');
    await user.drag(grip('rotate'), 50, 0);
    await page.keyboard.up('Shift');
    expect([15, 30, 45, 60]).toContain((await tail()).turn);
    await grip('flip').click();
    expect((await tail()).flipped).toBe(true);
    await fitted();
    expect(await seriousViolations(page)).toEqual([]);
    await user.press('ArrowLeft');
    expect((await tail()).flipped).toBe(true);
    await user.press('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z');
    expect(await parts()).toEqual(drawn);
  });

  await test.step('by its rows', async () => {
    await user.type('Rotation', '-40');
    await user.type('Scale', '150');
    await page.getByRole('switch', { name: 'Flip' }).press('Enter');
    expect(await tail()).toMatchObject({ turn: -40, scale: 1.5, flipped: true });
    await fitted();
    await expect(page.getByRole('status', { name: 'Flip audit' })).toContainText('No flips');
  });

  await test.step('in the list', async () => {
    const before = await order();
    const top = row(before.at(-1));
    await user.dragOnto(row('tail'), top, { at: [0.5, 0.2] });
    const raised = [...before.filter((id) => id !== 'tail'), 'tail'];
    expect(await order()).toEqual(raised);
    await row('tail').press('Alt+ArrowDown');
    expect((await order()).at(-2)).toBe('tail');
    await expect(row('tail')).toBeFocused();
    await user.dragOnto(row('tail'), row(raised[0]), { beforeRelease: () => user.press('Escape') });
    await user.press('Mod+z', 'Mod+z');
    expect(await order()).toEqual(before);
  });
});
