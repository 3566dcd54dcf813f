import { expect } from '@playwright/test';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const seal = (id, start, x, more = {}) => ({
  id,
  name: id,
  gesture: 'seal',
  start,
  duration: 1,
  params: { x, y: 0.5, size: 0.3 },
  ...more,
});
const keys = { rotation: [0, 1, 2].map((time) => ({ time, value: 10 * time })) };
const BEATS = [
  seal('A', 0, 0.5, { keys }),
  seal('B', 1, 0.2, { parent: 'Pair' }),
  seal('C', 2, 0.8, { parent: 'Pair' }),
  { id: 'Pair', name: 'Pair', gesture: 'group', start: 1, duration: 2 },
  seal('D', 6, 0.9),
];
const pieceOf = (beats) => ({
  ...SMALL_PIECE,
  version: 2,
  layouts: { tall: { width: 270, height: 480 } },
  shots: [{ duration: 8, beats }],
});

test('layers are listed, restacked, renamed, soloed and keyed, and clips, rows and marks have a menu', async ({
  open,
}) => {
  const user = await open(pieceOf(BEATS));
  const { page } = user;
  const menu = page.getByRole('menu', { name: 'Context menu' });
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  const title = (name) => row(name).locator('.layer-name');
  const outline = () =>
    page
      .getByRole('treeitem')
      .evaluateAll((rows) => rows.map((each) => '.'.repeat(each.ariaLevel - 1) + each.ariaLabel).join(' '));
  const shows = (wanted) => expect.poll(outline).toBe(wanted);
  const beat = async (id) => (await user.saved()).shots[0].beats.find((each) => each.id === id);

  await test.step('the menu acts on what was pointed at, or has the focus', async () => {
    await user.clip('Beats', 'D').click({ button: 'right' });
    await menu.getByRole('menuitemcheckbox', { name: 'Lock Selection' }).click();
    await expect(user.clip('Beats', 'D')).toHaveAttribute('data-locked');
    await user.press('Shift+F10');
    await expect(menu).toBeFocused();
    await expect(menu.getByRole('menuitem', { name: 'Delete' })).toHaveCount(0);
    await user.press('Escape', 'Mod+z');
    await user.seek(4);
    await page.getByRole('application', { name: 'Frame' }).click({ button: 'right' });
    await menu.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(user.clip('Beats', 'A')).toHaveCount(0);
    await user.press('Mod+z');
  });

  await test.step('a group is one clip, which opens as layers', async () => {
    await expect(user.lane('Beats').locator('.clip')).toHaveText(['A', 'Pair', 'D']);
    await user.clip('Beats', 'Pair').dblclick();
    await shows('D Pair .C .B A');
    await expect(row('Pair')).toBeFocused();
  });

  await test.step('the keyboard folds, restacks and renames', async () => {
    await user.press('ArrowLeft');
    await shows('D Pair A');
    await user.press('Shift+ArrowRight', 'ArrowRight', 'Shift+ArrowLeft');
    await expect(row('Pair')).toBeFocused();
    await shows('D Pair A');
    await user.press('ArrowRight', 'ArrowRight', 'Alt+ArrowUp');
    await shows('D C Pair .B A');
    await user.press('Mod+z', 'Enter');
    await page.keyboard.type('Top');
    await user.press('Enter', 'F2', 'x', 'Escape', 'Shift+ArrowDown');
    await shows('D Pair .Top .B A');
    await expect(page.getByRole('treeitem', { selected: true }).locator('.layer-name')).toHaveText(['Top', 'B']);
  });

  await test.step('rows are dragged into a group and out of it, as one step each', async () => {
    await user.drag(title('A'), 0, -78, {
      beforeRelease: () => expect(page.locator('.layer-insertion span')).toBeVisible(),
    });
    await shows('D Pair .A .Top .B');
    await user.press('Mod+z', 'Escape');
    await user.drag(title('B'), -20, 8);
    await shows('D Pair .Top B A');
    await user.press('Mod+z');
    await user.drag(title('D'), 0, 120, { beforeRelease: () => user.press('Escape') });
    await shows('D Pair .Top .B A');
  });

  await test.step('solo changes the stage and not the file, and hiding changes the file', async () => {
    const green = async () => (await user.colour([0.46, 0.42, 0.54, 0.58])).green;
    await user.ready();
    const sealed = await green();
    await user.button('Solo B').click();
    await expect.poll(green).toBeGreaterThan(sealed + 20);
    await user.button('Hide D').click();
    expect((await user.saved()).shots[0].beats.filter(({ muted }) => muted).map(({ id }) => id)).toEqual(['D']);
    await user.button('Solo: 1').click();
    await expect.poll(green).toBeLessThan(sealed + 5);
  });

  await test.step('keys are dragged and deleted, for the layout in view', async () => {
    const key = (number) => user.button(new RegExp(` key ${number}$`), row('A'));
    await title('A').click();
    await user.drag(key(3), await user.scale());
    await page.locator('.layout-switch .button:not([data-missing])').last().click();
    await key(2).click();
    expect(await seriousViolations(page, '.timeline')).toEqual([]);
    await user.press('Delete');
    const { keys, layoutKeys } = await beat('A');
    expect([keys, layoutKeys.tall].map(({ rotation }) => rotation.map(({ time }) => time))).toEqual([
      [0, 1, 3],
      [0, 3],
    ]);
  });

  await test.step('the choice of view is remembered', async () => {
    await page.reload();
    await expect(page.getByRole('tree', { name: 'Layers' })).toBeAttached();
    await shows('D Pair A');
  });
});

test('a long list draws only the rows in view, and scrolls under a drag', async ({ open }) => {
  const user = await open(
    pieceOf(Array.from({ length: 200 }, (_, index) => seal(`S${index}`, 6, 0.5, { seed: 1, muted: true }))),
  );
  const rows = user.page.getByRole('treeitem');
  await user.press('Escape', 'y');
  await expect(rows.first()).toHaveAccessibleName('S199');
  const { y, height } = await user.page.locator('.timeline-scroller').boundingBox();
  const grip = rows.first().locator('.layer-name');
  await user.drag(grip, 0, y + height - 12 - (await grip.boundingBox()).y, {
    beforeRelease: () =>
      expect.poll(async () => Number(await rows.last().getAttribute('aria-posinset'))).toBeGreaterThan(50),
  });
  expect(await rows.count()).toBeLessThan(40);
  expect((await user.saved()).shots[0].beats.findIndex(({ id }) => id === 'S199')).toBeLessThan(165);
});
