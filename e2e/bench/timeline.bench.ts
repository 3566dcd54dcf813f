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
const WARM_UP_MS = 1500;
const DRAG_MS = 3000;
const PLAY_MS = 3000;
const SWING_PIXELS = 60;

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

/**
 * Holds the button down on a target and swings the pointer to and fro, a new place in each frame.
 * Gives the frames a second in which the timeline changed, so a drag that does nothing scores nothing.
 */
async function timeDrag(page: Page, target: Locator): Promise<number> {
  const { x, y, width, height } = (await target.boundingBox())!;
  const from = { x: x + width / 2, y: y + height / 2 };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const fps = await page.evaluate(
    async ({ x, y, swing, warmUpMs, dragMs }) => {
      let [hasChanged, frames, step] = [false, 0, 0];
      const observer = new MutationObserver(() => (hasChanged = true));
      observer.observe(document.querySelector('.timeline')!, { subtree: true, attributes: true, childList: true });
      const swingFor = async (ms: number): Promise<number> => {
        const start = performance.now();
        for (frames = 0; performance.now() - start < ms; frames += Number(hasChanged)) {
          hasChanged = false;
          const clientX = x + 4 + Math.abs(((step++ * 4) % (2 * swing)) - swing);
          window.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: y, altKey: true }));
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        }
        return (1000 * frames) / (performance.now() - start);
      };
      await swingFor(warmUpMs);
      return swingFor(dragMs).finally(() => observer.disconnect());
    },
    { ...from, swing: SWING_PIXELS, warmUpMs: WARM_UP_MS, dragMs: DRAG_MS },
  );
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return fps;
}

/** React tells its developer tools of each commit, in a release build too. This stands in for them. */
function countCommits(): void {
  const hook = { commits: 0, supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => void hook.commits++ };
  Object.assign(window, { __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });
}

export default async function benchTimeline({ floorMs, report }: Bench): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'moyun-bench-'));
  const file = path.join(folder, 'long.moyun');
  writeFileSync(file, JSON.stringify(longPiece()));
  const floor = await floorMs();
  const studio = await launchStudio({ piece: file });
  const [user, { page }] = [new StudioUser(studio, file), studio];
  const commits = () => page.evaluate(() => Reflect.get(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__').commits as number);
  const isIdle = () =>
    expect(page.locator('[data-waiting="true"], [aria-busy="true"]')).toHaveCount(0, { timeout: 600_000 });
  const measure = async (name: string, target: Locator): Promise<void> => {
    await isIdle();
    const detail = `${studio.shell}, floor ${floor.toFixed(0)} ms`;
    report({ name, value: await timeDrag(page, target), unit: 'frames a second', atLeast: 30, detail });
  };
  try {
    await page.addInitScript(countCommits);
    await page.reload();
    await user.ready();
    const beat = user.clip('Beats', 'Beat 1');
    await measure('move a beat, all 500 in view', beat);
    await user.press('r');
    await measure('ripple all 500', beat);
    await user.press('r', 'Mod+a');
    await measure('move 500 beats together', user.clip('Beats', 'Beat 500'));

    await user.press('Escape');
    await beat.click();
    await user.press('=', '=', '=', '=', '=', '=', '=');
    await user.seek(4);
    await measure('move a beat that is on the stage', user.clip('Beats', 'Beat 3'));
    await measure('trim the shot that is on the stage', user.clip('Shots', 'Shot 1').locator('.clip-edge'));
    await measure('scrub', page.locator('.tick').nth(1));

    await user.press('Home', 'Space');
    await expect.poll(() => user.time()).toBeGreaterThan(1);
    const before = await commits();
    expect(before, 'the renders so far').toBeGreaterThan(0);
    await page.waitForTimeout(PLAY_MS);
    const value = (1000 * ((await commits()) - before)) / PLAY_MS;
    report({ name: 'React renders in playback', value, unit: 'a second', atMost: 2 });
  } finally {
    await studio.close();
    rmSync(folder, { recursive: true });
  }
}
