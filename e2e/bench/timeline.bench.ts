import { expect, type Locator, type Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { StudioUser } from '../studio/StudioUser';
import { launchStudio } from '../support/launchStudio';
import type { Bench } from './bench';

const SHOTS = 50;
const PIECE_SECONDS = 600;
const SHOT_SECONDS = 11;
const BEATS_A_SHOT = 10;
const GESTURES = ['stroke', 'blot', 'seal', 'wash', 'blot'];
const LAYERS = 500;
const LAYERS_A_GROUP = 25;
const WHEEL_PIXELS = 12;
const WARM_UP_MS = 1500;
const DRAG_MS = 3000;
const PLAY_MS = 3000;
const SWING_PIXELS = 60;
const STEP_PIXELS = 2;
const MOVE_EVERY_MS = 8;

/** 500 beats in ten minutes, each with the cues that its gesture brings. */
function longPiece(): object {
  const beatsOf = (shot: number) =>
    Array.from({ length: BEATS_A_SHOT }, (_, index) => ({
      name: `Beat ${shot * BEATS_A_SHOT + index + 1}`,
      gesture: GESTURES[index % GESTURES.length],
      start: 0.4 + index,
      duration: 0.9,
      seed: index + 1,
      params: { x: 0.15 + 0.175 * (index % 5), y: index < 5 ? 0.3 : 0.7, size: 0.22 },
    }));
  const shots = Array.from({ length: SHOTS }, (_, shot) => ({ duration: SHOT_SECONDS, beats: beatsOf(shot) }));
  // A bare last shot gives them room to move into.
  return { version: 1, shots: [...shots, { duration: PIECE_SECONDS - SHOTS * SHOT_SECONDS }] };
}

/** 500 layers in one shot: 20 groups of 24 small marks. */
function deepPiece(): object {
  const beats = Array.from({ length: LAYERS }, (_, index) => {
    const [group, place] = [Math.floor(index / LAYERS_A_GROUP), index % LAYERS_A_GROUP];
    const timing = { start: 1 + group + place / LAYERS_A_GROUP, duration: 2 };
    if (place === LAYERS_A_GROUP - 1) return { id: `group-${group}`, gesture: 'group', start: 1 + group, duration: 3 };
    const params = { x: 0.04 * (place + 0.5), y: 0.05 * (group + 0.5), size: 0.04 };
    return { name: `Beat ${index + 1}`, gesture: 'seal', parent: `group-${group}`, seed: 1, ...timing, params };
  });
  return { version: 2, shots: [{ duration: 30, beats }] };
}

/** The frames a second in which the timeline changes, so a drag that does nothing scores nothing. */
function watchFrames(page: Page): Promise<number> {
  return page.evaluate(async (ms) => {
    let [hasChanged, frames] = [false, 0];
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document.querySelector('.timeline')!, { subtree: true, attributes: true, childList: true });
    const scrolling = new AbortController();
    document.addEventListener('scroll', () => (hasChanged = true), { capture: true, signal: scrolling.signal });
    const start = performance.now();
    while (performance.now() - start < ms) {
      await new Promise(requestAnimationFrame);
      frames += Number(hasChanged);
      hasChanged = false;
    }
    observer.disconnect();
    scrolling.abort();
    return (1000 * frames) / (performance.now() - start);
  }, DRAG_MS);
}

/** Swings a target to and fro as a mouse would, which does not wait for the page. The drag is then cancelled. */
async function timeDrag(page: Page, target: Locator, goesToFoot = false): Promise<number> {
  const { x, y, width, height } = (await target.boundingBox())!;
  const [left, middle] = [x + width / 2, y + height / 2];
  const list = (await page.locator('.timeline-scroller').boundingBox())!;
  await page.mouse.move(left, middle);
  await page.mouse.down();
  // Playwright's own moves each wait on the page, to see whether it has begun a native drag.
  const session = await page.context().newCDPSession(page);
  const moves: Promise<unknown>[] = [];
  const mouse = setInterval(() => {
    const swing = Math.abs(((moves.length * STEP_PIXELS) % (2 * SWING_PIXELS)) - SWING_PIXELS);
    const place = { x: left + STEP_PIXELS + swing, y: goesToFoot ? list.y + list.height - 2 : middle };
    moves.push(session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...place }));
  }, MOVE_EVERY_MS);
  await page.waitForTimeout(WARM_UP_MS);
  const fps = await watchFrames(page).finally(() => clearInterval(mouse));
  await Promise.all(moves);
  await session.detach();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return fps;
}

/** Turns the wheel down the list, which is too long to reach its end. */
async function timeScroll(page: Page): Promise<number> {
  const { x, y, width, height } = (await page.locator('.timeline-scroller').boundingBox())!;
  const turn = { type: 'mouseWheel', x: x + width / 2, y: y + height / 2, deltaX: 0, deltaY: WHEEL_PIXELS } as const;
  const session = await page.context().newCDPSession(page);
  const turns: Promise<unknown>[] = [];
  const wheel = setInterval(() => turns.push(session.send('Input.dispatchMouseEvent', turn)), MOVE_EVERY_MS);
  await page.waitForTimeout(WARM_UP_MS);
  const fps = await watchFrames(page).finally(() => clearInterval(wheel));
  await Promise.all(turns);
  await session.detach();
  return fps;
}

/** React points its root at a new tree each time that it commits a render. */
function watchRenders(page: Page): Promise<number> {
  return page.evaluate(async (ms) => {
    const [, { stateNode: root }] = Object.entries(document.getElementById('root')!).find(([name]) =>
      name.startsWith('__reactContainer'),
    )!;
    let [tree, renders] = [root.current, 0];
    Object.defineProperty(root, 'current', { get: () => tree, set: (next) => void ((tree = next), renders++) });
    await new Promise((resolve) => setTimeout(resolve, ms));
    return (1000 * renders) / ms;
  }, PLAY_MS);
}

/** The score of so long a piece is still being made, as it would be for a user between one drag and the next. */
function isIdle(page: Page): Promise<void> {
  return expect(page.locator('[data-waiting="true"]')).toHaveCount(0, { timeout: 180_000 });
}

async function benchLayers({ report }: Bench, folder: string): Promise<void> {
  const file = path.join(folder, 'deep.moyun');
  writeFileSync(file, JSON.stringify(deepPiece()));
  const studio = await launchStudio({ piece: file });
  const [user, { page }] = [new StudioUser(studio, file), studio];
  const measure = async (name: string, time: () => Promise<number>): Promise<void> => {
    await user.ready();
    await isIdle(page);
    report({ name, value: await time(), unit: 'frames a second', atLeast: 30, detail: studio.shell });
  };
  const row = page.getByRole('treeitem', { name: `Beat ${LAYERS - 2}`, exact: true });
  try {
    await user.ready();
    await user.press('Escape', 's', 'y');
    await page
      .locator('.layer-fold')
      .first()
      .click({ modifiers: ['Alt'] });
    await measure('drag a clip among 500 layers', () => timeDrag(page, row.locator('.clip')));
    // The insertion line moves only from one gap to the next, so this goes far enough for the list to scroll.
    await measure('drag a row through 500 layers', () => timeDrag(page, row.locator('.layer-name'), true));
    await page.locator('.timeline-scroller').evaluate((element) => element.scrollTo(0, 0));
    await measure('scroll 500 layers', () => timeScroll(page));
  } finally {
    await studio.close();
  }
}

async function benchClips({ floorMs, report }: Bench, folder: string): Promise<void> {
  const file = path.join(folder, 'long.moyun');
  writeFileSync(file, JSON.stringify(longPiece()));
  const floor = await floorMs();
  const studio = await launchStudio({ piece: file });
  const [user, { page }] = [new StudioUser(studio, file), studio];
  const measure = async (name: string, target: Locator): Promise<void> => {
    await user.ready();
    await isIdle(page);
    const detail = `${studio.shell}, floor ${floor.toFixed(0)} ms`;
    report({ name, value: await timeDrag(page, target), unit: 'frames a second', atLeast: 30, detail });
  };
  try {
    await user.ready();
    // A drag that rests on a snapping target would show no new frames.
    await user.press('s');
    const beat = user.clip('Beats', 'Beat 1');
    await measure('move a beat, all 500 in view', beat);
    await user.press('r');
    await measure('ripple all 500', beat);
    await user.press('r', 'Mod+a');
    await measure('move 500 beats together', user.clip('Beats', 'Beat 500'));

    await user.press('Escape');
    await beat.click();
    await user.press('Home', '=', '=', '=', '=', '=', '=', '=');
    await user.seek(4);
    await measure('move a beat that is on the stage', user.clip('Beats', 'Beat 3'));
    await measure('trim the shot that is on the stage', user.clip('Shots', 'Shot 1').locator('.clip-edge'));
    await measure('scrub', page.locator('.tick').nth(1));

    await user.press('Home', 'Space');
    await expect.poll(() => user.time()).toBeGreaterThan(1);
    report({ name: 'React renders in playback', value: await watchRenders(page), unit: 'a second', atMost: 2 });
  } finally {
    await studio.close();
  }
}

export default async function benchTimeline(bench: Bench): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'moyun-bench-'));
  try {
    await benchClips(bench, folder);
    await benchLayers(bench, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
