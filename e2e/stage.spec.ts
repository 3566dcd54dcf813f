import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { installProbes, watch } from './stage/probes';
import { type Place, StageHand } from './stage/StageHand';
import { SMALL_PIECE, test } from './studio/fixture';
import { StudioUser } from './studio/StudioUser';
import { seriousViolations } from './support/accessibility';
import { launchStudio } from './support/launchStudio';

const SIZE = { width: 1280, height: 720 };
const BLUE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9" fill="blue"/></svg>';

const seal = (id: string, x: number, y: number) => ({
  id,
  name: id,
  gesture: 'seal',
  duration: 0.2,
  params: { x, y, size: 0.2 },
});
const pieceOf = (shot: object, fields = {}) => ({ ...SMALL_PIECE, ...fields, shots: [{ duration: 8, ...shot }] });
const near = (value: number, places = 2) => expect.closeTo(value, places);

test('strokes are painted and shaped, and marks arranged', async ({ open }) => {
  const user = await open(pieceOf({ beats: [seal('A', 0.2, 0.8), seal('B', 0.4, 0.8)] }), { size: SIZE });
  const { page } = user;
  const hand = new StageHand(user);
  const beats = async () => (await user.saved()).shots[0].beats;
  const wave = (share: number): Place => [0.15 + 0.7 * share, 0.3 + 0.12 * Math.sin(6 * share)];

  await test.step('a stroke lands where it was painted, with the timing of the hand', async () => {
    await user.seek(1);
    await user.press('b');
    const width = page.getByRole('slider', { name: 'Width' });
    await width.press('ArrowRight');
    await expect(width).toHaveValue('0.62');
    await width.press('ArrowLeft');
    await hand.paint(wave, { seconds: 1, beforeRelease: () => user.press('Escape') });
    await expect(user.fileState).toHaveText('Saved');
    await hand.paint((share) => wave(share ** 2), { seconds: 2 });
    const { start, duration, curve } = (await beats())[2];
    expect([start, duration, await user.time()]).toEqual([near(1, 1), near(2, 1), near(1, 1)]);
    for (const { time, value } of curve.keys) expect(Math.abs(value - time ** 2)).toBeLessThan(0.12);
    await user.press('v');
    await expect.poll(() => user.time()).toBeCloseTo(3, 1);
    await user.ready();
    for (const share of [0.1, 0.45]) await expect.poll(() => hand.brightnessAt(wave(share))).toBeLessThan(120);
    expect(await hand.brightnessAt([wave(0.25)[0], 0.3])).toBeGreaterThan(190);
  });

  await test.step('a pen gives the pressure, and points are moved, pressed, added and removed', async () => {
    await user.press('Shift+B');
    await hand.paint((share) => [0.6 + 0.3 * share, 0.6], { seconds: 0.5, force: (share) => 0.1 + 0.8 * share });
    const { path } = (await beats())[3].params;
    expect([path[0][2], path.at(-1)[2]]).toEqual([near(0.2, 1), near(1.2, 1)]);
    await user.press('p');
    const points = hand.handle('point');
    const [first, last] = [await points.first().boundingBox(), await points.last().boundingBox()];
    await user.drag(points.last(), 0, 40);
    expect(await points.first().boundingBox()).toMatchObject({ x: near(first.x, 0), y: near(first.y, 0) });
    expect(await points.last().boundingBox()).toMatchObject({ x: near(last.x, 0), y: near(last.y + 40, 0) });
    await user.drag(hand.handle('pressure').first(), 10, -15);
    const pressure = async () => Number(await user.field('Pressure').getAttribute('aria-valuenow'));
    const lighter = await pressure();
    expect(lighter).toBeLessThan(0.9);
    await user.press('Alt+ArrowUp');
    expect(await pressure()).toBeCloseTo(lighter + 0.05);
    await hand.click([0.9, 0.95], 'Shift');
    await expect(points).toHaveCount(path.length + 1);
    await user.press('Enter', 'Enter', 'Delete');
    await expect(points).toHaveCount(path.length + 2);
  });

  await test.step('marks are turned, nudged, and moved together', async () => {
    await user.press('v');
    await hand.click([0.2, 0.8]);
    const { height } = await user.preview.boundingBox();
    const knob = await hand.handle('turn').boundingBox();
    const arm = (await user.preview.boundingBox()).y + 0.8 * height - knob.y - knob.height / 2;
    await user.drag(hand.handle('turn'), arm, arm);
    await user.press('Shift+ArrowRight');
    await hand.drag([0.05, 0.65], [0.5, 0.95]);
    await expect(page.getByRole('heading', { name: '2 selected' })).toBeVisible();
    await hand.drag([0.4, 0.8], [0.9, 0.1], () => user.press('Escape'));
    await hand.drag([0.4, 0.8], [0.4, 0.7]);
    await user.type('Strength', '80');
    const [a, b] = await beats();
    expect(a.params).toMatchObject({ x: near(0.2 + 10 / 480, 3), y: near(0.7), rotation: near(90, -1), strength: 0.8 });
    expect(b.params).toMatchObject({ x: near(0.4), y: near(0.7), strength: 0.8 });
  });

  await test.step('a keyed value takes a key, and a locked mark lets the pointer through', async () => {
    await hand.click([0.4, 0.7]);
    await user.button('Key Across').click();
    await user.seek(5);
    await hand.drag([0.4, 0.7], [0.5, 0.7]);
    await page.getByRole('switch', { name: 'Lock' }).click();
    await expect(hand.handle('scale')).toHaveCount(0);
    await hand.drag([0.5, 0.7], [0.52, 0.9]);
    const { keys, params, locked } = (await beats())[1];
    expect([locked, params.y, ...keys.x.map(({ value }) => value)]).toEqual([true, near(0.7), near(0.4), near(0.5)]);
  });

  await test.step('a layout has places of its own', async () => {
    await user.tab('Piece');
    await user.button('Add a layout').click();
    await user.type('Layout name', 'story');
    const arranged = (await beats())[0].layouts.story;
    await hand.drag([arranged.x ?? 0.22, arranged.y], [0.22, 0.9]);
    const { layouts, shots } = await user.saved();
    expect(layouts).toEqual({ story: { width: 270, height: 480 } });
    expect(shots[0].beats[0]).toMatchObject({ params: { y: near(0.7) }, layouts: { story: { y: near(0.9) } } });
    await user.field('Down').hover();
    await user.button('Reset Down').click();
    await expect(user.field('Down')).toHaveAttribute('aria-valuenow', String(shots[0].beats[0].params.y));
    await user.button('Main frame').click();
  });

  await test.step('a gesture that is dropped on a zoomed stage lands under the pointer', async () => {
    await user.press('Mod+-');
    await user.dragOnto(user.button('Blot'), page.locator('.camera-frame'), { at: [0.7, 0.25] });
    expect((await beats()).at(-1)).toMatchObject({ gesture: 'blot', params: { x: near(0.7), y: near(0.25) } });
  });

  await test.step('a palette is derived from its paper and ink', async () => {
    await user.press('Mod+0');
    await user.button('Mid wash').click();
    await user.type('Hex colour', '0f0');
    await user.button('Paper', page.getByRole('region', { name: 'Palette' })).click();
    await user.type('Hex colour', '#1d2433');
    await user.button(/^Derive/).click();
    expect((await user.saved()).palette).toEqual({ paper: '#1d2433', ink: '#14120f', accent: '#e2604a' });
    await expect.poll(() => hand.brightnessAt([0.5, 0.08])).toBeLessThan(50);
  });

  await test.step('axe finds nothing serious', async () => {
    expect(await seriousViolations(page, '.stage, .inspector')).toEqual([]);
  });
});

test('the stage is looked at in many ways, and outlives its context', { tag: '@long' }, async ({ open, at }) => {
  const piece = pieceOf({ duration: 1, camera: { params: { push: 0.02 } }, beats: [seal('A', 0.5, 0.5)] }, { fps: 12 });
  const user = await open(piece, { size: SIZE });
  const { page, preview } = user;
  const width = async () => (await preview.boundingBox()).width;
  const isSharp = () =>
    preview.evaluate((canvas: HTMLCanvasElement) => canvas.width === canvas.clientWidth * devicePixelRatio);
  const colourAt = (x: number) => user.colour([x - 0.03, 0.45, x + 0.03, 0.55]);
  const fitted = await width();
  await installProbes(page);

  await test.step('zoom, pan, the thumbnail view and guides', async () => {
    await user.press('Mod+=', 'Mod+=', 'h');
    expect(await width()).toBeCloseTo(2 * fitted, 0);
    const { x } = await preview.boundingBox();
    await user.drag(page.getByRole('application', { name: 'Frame' }), 60);
    expect((await preview.boundingBox()).x).toBe(x + 60);
    await expect.poll(isSharp).toBe(true);
    await user.press('v', 't', 'g', 'Shift+G');
    expect(await width()).toBe(320);
    await expect(page.locator('[data-guide]')).toHaveCount(4);
    await user.press('Mod+0');
    expect(await width()).toBe(fitted);
    // The probes that must read zero further on do count.
    expect(await page.evaluate(() => Math.min(...Object.values(counts)))).toBeGreaterThan(0);
  });

  await test.step('a reference shows on the stage, is taken along, and stays out of a saved frame', async () => {
    writeFileSync(at('sketch.svg'), BLUE);
    await user.button('Choose a Reference Picture…').click();
    await user.studio.answerFile(at('sketch.svg'));
    await expect.poll(() => colourAt(0.2).then(({ red, blue }) => blue - red)).toBeGreaterThan(40);
    await user.press('End', 'Mod+Shift+E');
    await user.studio.answerFile(at('frame.png'));
    await expect(page.getByText('Frame saved')).toBeVisible();
    const { data, channels, ...size } = decode(readFileSync(at('frame.png')));
    expect(size).toMatchObject({ width: 480, height: 270 });
    const row = (channel: number) => Array.from({ length: 480 }, (_, x) => data[channels * (135 * 480 + x) + channel]);
    const [reds, greens, blues] = [0, 1, 2].map(row);
    expect(reds.every((red, x) => red > blues[x])).toBe(true);
    expect(reds.filter((red, x) => red > greens[x] + 80).length).toBeGreaterThan(5);

    mkdirSync(at('copy'));
    await user.press('Mod+Shift+S');
    await user.studio.answerFile(at('copy', 'trial.moyun'));
    await expect.poll(() => existsSync(at('copy', 'sketch.svg'))).toBe(true);
    await user.button('Show the Reference Picture').press('Enter');
    await expect(page.getByRole('img', { name: 'Reference picture' })).toBeHidden();
  });

  await test.step('a lost context is replaced', async () => {
    const lost = await preview.elementHandle();
    await lost.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await user.ready();
    await expect.poll(() => colourAt(0.5).then(({ red, green }) => red - green)).toBeGreaterThan(40);
  });

  await test.step('full screen plays the picture alone, and a loop comes round sharp with no work for React', async () => {
    await user.press('f');
    await expect(page.getByRole('complementary', { name: 'Inspector' })).toBeHidden();
    expect(await width()).toBeGreaterThan(2 * fitted);
    const replay = async () => {
      const { shares, commits } = await watch(page, 1000);
      return { isSharp: shares.length > 3 && shares.every((share) => share === 1), commits };
    };
    await expect.poll(replay, { timeout: 90_000, intervals: [0] }).toEqual({ isSharp: true, commits: 0 });
    await user.press('Escape');
    await expect(user.button('Play')).toBeVisible();
  });

  await test.step('it is sharp on a dense screen', async () => {
    const screen = await page.context().newCDPSession(page);
    await screen.send('Emulation.setDeviceMetricsOverride', { ...SIZE, deviceScaleFactor: 2, mobile: false });
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(2);
    await expect.poll(isSharp).toBe(true);
  });
});

test('without WebGL the stage says why, a lost reference is named, and editing goes on', async ({ at }) => {
  const file = at('trial.moyun');
  writeFileSync(file, JSON.stringify({ ...SMALL_PIECE, reference: { source: 'gone.png' } }));
  const flags = process.env.MOYUN_BROWSER_FLAGS ?? '';
  process.env.MOYUN_BROWSER_FLAGS = `${flags} --disable-gpu --disable-software-rasterizer`;
  const studio = await launchStudio({ piece: file }).finally(() => (process.env.MOYUN_BROWSER_FLAGS = flags));
  try {
    const user = new StudioUser(studio, file);
    await expect(studio.page.getByRole('alert').filter({ hasText: 'cannot be drawn' })).toContainText('WebGL 2');
    await expect(studio.page.getByText('The reference picture cannot be shown')).toBeVisible();
    await user.tab('Piece');
    await user.type('Title', 'Unseen');
    expect((await user.saved()).title).toBe('Unseen');
    expect(studio.errors).toEqual([]);
  } finally {
    await studio.close();
  }
});
