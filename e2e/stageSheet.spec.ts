import { expect } from '@playwright/test';
import { type Place, StageHand } from './stage/StageHand';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const near = (value: number, places = 1) => expect.closeTo(value, places);
const seal = (id: string, x: number) => ({
  id,
  gesture: 'seal',
  duration: 0.1,
  params: { x, y: 0.5, size: 0.5 },
});
const SCROLL = {
  ...SMALL_PIECE,
  version: 2,
  shots: [{ duration: 8, camera: { params: { driftX: 0.1 } }, beats: [seal('near', 0.5), seal('far', 2.5)] }],
};

test('a scroll is laid out, filmed and painted on the whole sheet', async ({ open }) => {
  const user = await open(SCROLL, { size: { width: 1280, height: 720 } });
  const { page } = user;
  const hand = new StageHand(user);
  const camera = page.locator('.camera-frame');
  const shot = async () => (await user.saved()).shots[0];
  let rest: { x: number; y: number; width: number; height: number };
  /** From shares of the frame at rest to shares of the preview. */
  const onSheet = async (x: number, y: number): Promise<Place> => {
    const box = await user.preview.boundingBox();
    return [(rest.x + x * rest.width - box.x) / box.width, (rest.y + y * rest.height - box.y) / box.height];
  };
  const colourAt = async (x: number, y: number) =>
    user.colour([...(await onSheet(x - 0.05, y - 0.05)), ...(await onSheet(x + 0.05, y + 0.05))]);
  const redAt = (x: number, y: number) => colourAt(x, y).then(({ red, green }) => red - green);

  await test.step('marks outside the frame show on dimmed paper, and are moved there', async () => {
    await user.press('Home', 'Shift+W');
    rest = await camera.boundingBox();
    await user.seek(2);
    await expect.poll(() => redAt(2.5, 0.5)).toBeGreaterThan(25);
    await expect.poll(async () => (await camera.boundingBox()).x).toBeCloseTo(rest.x + 0.2 * rest.width, -0.5);
    const [inside, outside, farOut] = [await colourAt(1, 0.5), await colourAt(1.5, 0.5), await colourAt(2.5, 1.2)];
    expect(inside.green - outside.green).toBeGreaterThan(15);
    expect(Math.abs(farOut.green - outside.green)).toBeLessThan(3);
    await hand.drag(await onSheet(2.5, 0.5), await onSheet(2, 0.5));
    expect((await shot()).beats[1].params.x).toBeCloseTo(2, 1);
  });

  await test.step('the camera is keyed, dragged and resized, and a key is moved', async () => {
    await user.button('Key the Camera').click();
    await user.seek(6);
    const before = await camera.boundingBox();
    await user.drag(user.button('Camera', page.getByRole('application')), 80, 20);
    await expect
      .poll(() => camera.boundingBox())
      .toMatchObject({ x: near(before.x + 80, 0), y: near(before.y + 20, 0) });
    await user.drag(page.locator('[data-at="bottom right"]'), -before.width / 4, -before.height / 4);
    const dots = user.button(/^Camera key at/);
    await user.drag(dots.first(), 0, -rest.height / 4);
    await dots.last().press('Shift+ArrowDown');
    const { keys } = (await shot()).camera;
    expect(keys.zoom.map(({ value }) => value)).toEqual([1, near(2)]);
    expect(keys.y.map(({ value }) => value)).toEqual([near(0.25), near(0.6 + 20 / rest.height)]);
    expect(await seriousViolations(page, '.stage')).toEqual([]);
  });

  await test.step('the sheet holds still in playback, as the picture or its matte', async () => {
    await user.command('Show the Matte');
    await expect(page.getByText('Showing the matte, not the picture')).toBeVisible();
    await user.press('Home');
    await user.button('Play').click();
    await expect.poll(async () => (await camera.boundingBox()).x).toBeGreaterThan(rest.x + 0.1 * rest.width);
    await expect
      .poll(async () => (await colourAt(2, 0.5)).green - (await colourAt(2.5, 0.5)).green)
      .toBeGreaterThan(50);
    await user.button('Alpha').click();
    await expect.poll(() => redAt(2, 0.5)).toBeGreaterThan(25);
    expect(Math.abs(await redAt(2.5, 0.5))).toBeLessThan(4);
    await user.button('Show the Picture').click();
    await user.button('Pause').click();
  });

  await test.step('strokes make one drawing, which stays in sight and is then given its length', async () => {
    await user.press('Home', 'b');
    await expect(page.getByRole('slider', { name: 'Dilution' })).toBeVisible();
    await page.getByRole('slider', { name: 'Width' }).press('End');
    await page.getByRole('slider', { name: 'Dilution' }).press('ArrowRight');
    rest = await camera.boundingBox();
    rest.y += rest.height / 4;
    const stroke = async (y: number) => {
      const [from, to] = [await onSheet(1.2, y), await onSheet(1.6, y)];
      await hand.paint((share) => [from[0] + share * (to[0] - from[0]), from[1]], { seconds: 3, force: () => 0.8 });
    };
    await stroke(0.1);
    await stroke(0.3);
    await user.press('Mod+z');
    expect((await shot()).beats).toHaveLength(3);
    await stroke(0.5);
    await stroke(0.9);
    await user.ready();
    for (const y of [0.1, 0.9])
      await expect.poll(async () => hand.brightnessAt(await onSheet(1.3, y))).toBeLessThan(110);
    expect(await user.time()).toBe(0);
    await user.type('Appears in', '2');
    await user.button('New Drawing').click();
    await stroke(1.2);
    const painted = (await shot()).beats.slice(2);
    const group = painted.find(({ gesture }) => gesture === 'group');
    const strokes = painted.filter((beat) => beat !== group);
    expect(group.duration).toBeCloseTo(2);
    expect(strokes.map(({ parent }) => parent)).toEqual([group.id, group.id, group.id, undefined]);
    expect(strokes[2].params).toMatchObject({ x: near(1.4), y: near(0.9), strength: 0.95 });
  });
});
