import { expect, type Locator } from '@playwright/test';
import { StageHand } from './stage/StageHand';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const seal = (id: string, x: number, y: number, size: number, more = {}) => ({
  ...{ id, name: id, gesture: 'seal', duration: 0.2, params: { x, y, size } },
  ...more,
});
const keys = (...values: number[]) => values.map((value, index) => ({ time: 2 * index, value }));
const near = (value: number, places = 2) => expect.closeTo(value, places);

const PIECE = {
  ...SMALL_PIECE,
  version: 2,
  layouts: { square: { width: 270, height: 270 } },
  shots: [
    {
      duration: 8,
      beats: [
        {
          id: 'pair',
          name: 'Pair',
          gesture: 'group',
          params: { rotation: 12, stretchX: 1.2, pivotX: -0.25, pivotY: -0.2 },
        },
        seal('A', 0.18, 0.3, 0.2, { parent: 'pair' }),
        seal('B', 0.33, 0.3, 0.08, { parent: 'pair' }),
        { id: 'row', name: 'Row', gesture: 'group', params: { repeat: 'row', copies: 3, irregularity: 0, shapes: 1 } },
        seal('C', 0.15, 0.8, 0.1, { parent: 'row' }),
        seal('D', 0.6, 0.3, 0.2, { keys: { x: keys(0.55, 0.7, 0.85), y: keys(0.4, 0.2, 0.3) } }),
        seal('E', 0.75, 0.75, 0.24),
      ],
    },
  ],
};

test('groups are entered, and marks stretched, pivoted, aligned and set moving', async ({ open }) => {
  const user = await open(PIECE, { size: { width: 1280, height: 800 } });
  const { page } = user;
  const hand = new StageHand(user);
  const beat = async (id: string) => (await user.saved()).shots[0].beats.find((each) => each.id === id);
  const expectChosen = (name: string) =>
    expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(name);
  const centre = async (target: Locator) => {
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const expectToFollow = async (handle: Locator, dx: number, dy: number) => {
    const [x, y] = await centre(handle);
    await user.drag(handle, dx, dy);
    await expect.poll(() => centre(handle)).toEqual([near(x + dx, 0), near(y + dy, 0)]);
  };
  await user.seek(6);
  await user.press('Escape');
  const frame = await user.preview.boundingBox();

  await test.step('a click picks a group, and a double click, Control and Enter go inside', async () => {
    await expect(user.button('Align Left')).toHaveCount(0);
    await hand.click([0.17, 0.27]);
    await expectChosen('Pair');
    await page.mouse.dblclick(frame.x + 0.17 * frame.width, frame.y + 0.22 * frame.height);
    await expectChosen('A');
    await hand.click([0.344, 0.335]);
    await expectChosen('B');
    await expect(hand.handle('stretch').or(hand.handle('pivot'))).toHaveCount(0);
    await user.press('Escape');
    await expectChosen('Pair');
    await user.press('Enter', 'n');
    await expectChosen('B');
    await hand.click([0.15, 0.8], 'ControlOrMeta');
    await expectChosen('C');
    await hand.click([0.35, 0.8]);
    await expectChosen('Row');
    await expectToFollow(hand.handle('step'), 12, -16);
  });

  await test.step('the pivot snaps and moves nothing, and a side stretches and flips', async () => {
    await hand.click([0.75, 0.75]);
    const outline = page.locator('.outline[data-kind="shown"]');
    const box = await outline.boundingBox();
    await user.drag(hand.handle('pivot'), 2, box.height / 2 - 3);
    await expect(hand.handle('stretch')).toHaveCount(3);
    expect(await outline.boundingBox()).toMatchObject({ x: near(box.x, 0), y: near(box.y, 0) });
    await expectToFollow(hand.handle('stretch').nth(1), 0, 20);
    await expectToFollow(hand.handle('stretch').nth(0), box.width * 1.25, 0);
    expect((await beat('E')).params).toMatchObject({ x: 0.75, flip: 'across' });
    await user.press('Shift+H', 'Shift+V');
    expect((await beat('E')).params.flip).toBe('down');
    await user.press('Mod+z', 'Shift+Y');
    expect((await beat('E')).params.pivotX).toBeLessThan(-0.4);
  });

  await test.step('a route is added from the inspector, and its points are moved and added', async () => {
    await user.button('Motion').click();
    await user.button('Add Route').click();
    const points = hand.handle('point');
    await expectToFollow(points.nth(1), -10, -30);
    await user.press('Enter');
    await expect(points).toHaveCount(4);
    await user.press('Delete', 'v');
    await expect(page.locator('[data-guide="route"]')).toHaveCount(1);
    expect((await beat('E')).params.route).toHaveLength(3);
  });

  await test.step('a dot edits its key, and a layout places the whole animation', async () => {
    await hand.click([0.85, 0.3]);
    const time = await user.time();
    await expectToFollow(hand.handle('key').nth(1), 0, 0.3 * frame.height);
    const main = (await beat('D')).keys;
    expect([await user.time(), main.y]).toEqual([time, keys(0.4, near(0.5), 0.3)]);
    await user.press('Shift+F');
    await expect.poll(async () => (await user.preview.boundingBox()).width).toBeLessThan(frame.width);
    await hand.drag([0.9, 0.35], [0.8, 0.35]);
    const placed = await beat('D');
    expect([placed.keys, placed.layoutKeys]).toEqual([
      main,
      { square: { x: keys(near(0.45), near(0.6), near(0.75)) } },
    ]);
    await user.press('Shift+F');
    await expect.poll(async () => (await user.preview.boundingBox()).width).toBe(frame.width);
  });

  await test.step('several are aligned, in one step', async () => {
    await expect(user.button('Distribute Across')).toHaveCount(0);
    await hand.click([0.17, 0.27], 'Shift');
    await hand.click([0.15, 0.8], 'Shift');
    await expect(user.button('Distribute Across')).toBeVisible();
    const before = await user.saved();
    await user.button('Align Left').click();
    const lefts = await page
      .locator('.outline[data-kind="shown"]')
      .evaluateAll((all) => all.map((each) => each.getBBox().x));
    expect(lefts).toEqual([0, 1, 2].map(() => near(lefts[0], 0)));
    expect(await seriousViolations(page)).toEqual([]);
    await user.press('Mod+z');
    expect(await user.saved()).toEqual(before);
  });
});
