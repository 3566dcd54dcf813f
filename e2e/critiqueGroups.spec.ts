import { expect } from '@playwright/test';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const seal = (id: string, start: number, x: number, more = {}) => {
  return { id, gesture: 'seal', start, params: { x, y: 0.5, size: 0.2 }, cues: { gong: { muted: true } }, ...more };
};
const loose = [0, 1, 2, 3].map((at) => seal(`loose${at}`, 1 + at / 10, 0.2 + at / 5));
const held = [0, 1, 2].map((at) => seal(`held${at}`, 1 + at / 10, 0.3 + at / 5, { parent: 'row' }));
const matted = [seal('under', 3, 0.1, { name: 'Uncovered', matte: 'mask' }), seal('mask', 3.5, 0.13)];
const shots = [
  { id: 'one', duration: 4, beats: loose },
  { id: 'two', duration: 6, beats: [...held, { id: 'row', name: 'Row', gesture: 'group' }, ...matted] },
];

test('like remarks are one, and so are the cards of a group and of a matted beat', async ({ open }) => {
  const user = await open({ ...SMALL_PIECE, version: 2, shots });
  const { page } = user;
  const panel = page.getByRole('dialog', { name: 'Critique' });
  const overlaps = panel.getByRole('region', { name: 'Overlapping gestures' });

  await test.step('a folded remark selects all its beats, opens, and is dismissed as one', async () => {
    await user.press('c');
    await overlaps.getByRole('button', { name: /first of 3 in “Shot 1”/ }).click({ timeout: 120_000 });
    await expect(overlaps).toContainText('group them');
    await expect(page.locator('.clip[aria-pressed="true"]')).toHaveCount(4);
    await user.button('Show each', overlaps).click();
    await expect(overlaps.getByRole('listitem')).toHaveCount(4);
    expect(await seriousViolations(page, '.critique')).toEqual([]);
    await user.button('Dismiss', overlaps).first().click();
    expect((await user.saved()).dismissedRemarks).toEqual(['overlapping-gestures:one']);
    await panel.getByText('Dismissed (1)').click();
    await user.button('Show each', overlaps).click();
    await user.button('Restore', overlaps).last().click();
    expect((await user.saved()).dismissedRemarks).toEqual(
      ['loose1', 'loose2'].map((id) => `overlapping-gestures:${id}`),
    );
  });

  await test.step('the house style turns off, in one step', async () => {
    await panel.getByRole('switch', { name: 'House style' }).press('Enter');
    await expect(user.button('No remarks')).toBeVisible();
    expect((await user.saved()).houseStyle).toBe(false);
    await user.press('Mod+z');
    expect((await user.saved()).houseStyle).toBeUndefined();
    await user.press('Escape');
  });

  await test.step('a card takes its whole family to another shot, and with it when deleted', async () => {
    await user.press('Mod+1');
    const board = page.getByRole('main', { name: 'Storyboard' });
    const ids = async () => (await user.saved()).shots.map(({ beats = [] }) => beats.map(({ id }) => id).join());
    await expect(board.getByRole('region', { name: 'Shot 2' }).locator('.board-beat')).toHaveCount(2);
    await expect(board.getByRole('group', { name: 'Row' })).toContainText('3 marks');
    await user.button('Row', board).focus();
    await user.press('Alt+ArrowUp');
    expect(await ids()).toEqual(['loose0,loose1,loose2,loose3,held0,held1,held2,row', 'under,mask']);
    await user.button('Uncovered', board).focus();
    await user.press('Delete');
    expect((await ids())[1]).toBe('');
  });
});
