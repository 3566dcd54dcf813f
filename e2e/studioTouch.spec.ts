import { expect, type Locator } from '@playwright/test';
import { test } from './studio/fixture';

const seal = (id: string, start: number, fields = {}) => ({
  id,
  name: id,
  gesture: 'seal',
  start,
  duration: 1,
  ...fields,
});
const KEYS = { x: [0, 1].map((time) => ({ time, value: 0.3 + 0.4 * time })) };
const PIECE = {
  ...{ version: 1, width: 160, height: 90, fps: 10 },
  shots: [
    { id: 'one', duration: 4, beats: [seal('first', 1, { keys: KEYS, curve: { bezier: [0.3, 0.3, 0.7, 0.7] } })] },
    { id: 'two', duration: 4, beats: Array.from({ length: 12 }, (_, row) => seal(`row-${row}`, 1)) },
  ],
};

test('every drag works by touch, and lists still scroll', async ({ open }) => {
  const user = await open(PIECE, { size: { width: 1280, height: 640 } });
  const { page } = user;
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => addEventListener('pointercancel', () => (document.body.dataset.cancelled = 'true')));
  const centreOf = async (target: Locator) => {
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  /** Says whether the browser took the touch away to scroll with it. */
  const swipe = async (target: Locator, dx: number, dy: number, restSeconds = 0) => {
    await target.scrollIntoViewIfNeeded();
    await page.evaluate(() => delete document.body.dataset.cancelled);
    const { x, y } = await centreOf(target);
    // Each event carries its own time, so a slow machine does not turn a swipe into a pause. It ends with no fling.
    const start = Date.now() / 1000 - restSeconds;
    const touch = (type, seconds: number, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
    await touch('touchStart', 0, { x, y });
    for (const share of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', restSeconds + 0.08 * share, { x: x + share * dx, y: y + share * dy });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await touch('touchEnd', restSeconds + 0.3);
    return page.evaluate(() => 'cancelled' in document.body.dataset);
  };
  const drag = async (...how: Parameters<typeof swipe>) => expect(await swipe(...how), `${how[0]}`).toBe(false);
  const scrolls = async (target: Locator, list: string) => {
    const scroller = page.locator(`${list}:visible`);
    await target.scrollIntoViewIfNeeded();
    const top = () => scroller.evaluate(({ scrollTop }) => scrollTop);
    const before = await top();
    expect(await swipe(target, 0, -80), `${target}`).toBe(true);
    await expect.poll(top).toBeGreaterThan(before);
  };
  const beats = async () => (await user.saved()).shots.flatMap((shot) => shot.beats);

  await test.step('the timeline', async () => {
    const second = await user.scale();
    await drag(user.clip('Beats', /^first/), second, 0);
    expect((await beats())[0].start).toBe(2);
    await drag(page.locator('[data-lane="ruler"] .lane-body'), -1.5 * second, 30);
    await expect(page.getByRole('timer')).toContainText('00:02');
    await scrolls(user.lane('Camera').locator('.lane-head'), '.timeline-scroller');
  });

  await test.step('the stage and the inspector', async () => {
    await drag(user.preview, 0, 40);
    await user.clip('Beats', /^first/).click();
    await drag(user.field('Size'), 60, 0);
    await scrolls(user.field('Turn'), '.inspector-page');
    const [{ params }] = await beats();
    expect([params.size > 0.5, params.rotation]).toEqual([true, undefined]);
  });

  await test.step('curves', async () => {
    await drag(page.locator('.inspector .curve-graph button').first(), 0, -40);
    await user.clip('Beats', /^first/).dblclick();
    const [before] = await beats();
    expect(before.curve.bezier[1]).toBeGreaterThan(0.4);
    await drag(page.locator('.curve-editor').getByRole('button', { name: 'Handle 2' }), 0, 30);
    expect((await beats())[0].curve.bezier[3]).toBeLessThan(0.7);
  });

  await test.step('dividers', async () => {
    for (const [name, dx, dy] of [
      ['Width of the library', 40, 0],
      ['Height of the timeline', 0, -40],
    ] as const) {
      const divider = page.getByRole('separator', { name });
      const { x, y } = await centreOf(divider);
      await drag(divider, dx, dy);
      await expect
        .poll(() => centreOf(divider))
        .toEqual({ x: expect.closeTo(x + dx, -1), y: expect.closeTo(y + dy, -1) });
    }
  });

  await test.step('a tile is taken sideways, and the library scrolls over it', async () => {
    const tile = user.button('Seal', page.locator('.library'));
    await scrolls(page.locator('.tile').first(), '.shelves');
    await tile.scrollIntoViewIfNeeded();
    const [from, to] = [await centreOf(tile), await centreOf(user.preview)];
    await drag(tile, to.x - from.x, to.y - from.y);
    expect(await beats()).toHaveLength(14);
  });

  await test.step('a card is taken up the board after a pause, and the board scrolls without one', async () => {
    await user.press('Mod+1');
    const cards = page.locator('.board-picture[data-kind="shot"]');
    await scrolls(cards.first(), '.storyboard');
    await cards.first().scrollIntoViewIfNeeded();
    await cards.last().scrollIntoViewIfNeeded();
    const [to, from] = [await centreOf(cards.first()), await centreOf(cards.last())];
    await drag(cards.last(), 0, to.y - 40 - from.y, 0.5);
    expect((await user.saved()).shots.map(({ id }) => id)).toEqual(['two', 'one']);
  });
});
