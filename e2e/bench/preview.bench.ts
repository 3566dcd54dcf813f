import { expect, type Page } from '@playwright/test';
import { StudioUser } from '../studio/StudioUser';
import { launchStudio } from '../support/launchStudio';
import { examplePath } from '../support/moyun';
import { type Bench, median } from './bench';

const WARM_UP_MS = 3000;
const PLAY_MS = 8000;
const EDITS = 9;
const REST_MS = 400;

/** The timecode changes in the same animation frame as the picture, so each change is a frame shown. */
function watchPlayback(page: Page): Promise<{ fps: number; shares: number[] }> {
  return page.evaluate(async (ms) => {
    const canvas = document.querySelector<HTMLCanvasElement>('.picture canvas')!;
    const fullWidth = canvas.clientWidth * devicePixelRatio;
    const shares: number[] = [];
    const observer = new MutationObserver(() => shares.push(canvas.width / fullWidth));
    observer.observe(document.querySelector('[role="timer"]')!, { childList: true });
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, ms));
    observer.disconnect();
    return { fps: (1000 * shares.length) / (performance.now() - start), shares };
  }, PLAY_MS);
}

/** From the next key press until the frame that shows its edit has been handed over and drawn. */
async function timeEdit(user: StudioUser, key: string): Promise<number> {
  const timing = await user.page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      const gl = document.querySelector<HTMLCanvasElement>('.picture canvas')!.getContext('webgl2')!;
      const measure = ({ timeStamp }: KeyboardEvent) =>
        requestAnimationFrame(() => {
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          resolve(performance.now() - timeStamp);
        });
      window.addEventListener('keydown', measure, { once: true });
    }),
  }));
  await user.press(key);
  return timing.evaluate(({ ms }) => ms);
}

export default async function benchPreview({ examples, floorMs, report }: Bench): Promise<void> {
  for (const name of examples.length ? examples : ['enso']) {
    const floor = await floorMs();
    const studio = await launchStudio({ piece: examplePath(name) });
    const user = new StudioUser(studio, examplePath(name));
    const { page } = studio;
    const isIdle = () =>
      expect(page.locator('[data-waiting="true"], [aria-busy="true"]')).toHaveCount(0, { timeout: 180_000 });
    try {
      await user.ready();
      await isIdle();
      const { width, height } = (await user.preview.boundingBox())!;
      await user.press('Home', 'Space');
      await page.waitForTimeout(WARM_UP_MS);
      const { fps, shares } = await watchPlayback(page);
      await user.press('Space');
      const detail = `${studio.shell}, ${width}×${height} stage drawn at ${Math.round(100 * median(shares))}%, floor ${floor.toFixed(0)} ms`;
      report({ name: `${name}: playback`, value: fps, unit: 'frames a second', atLeast: 24, detail });

      await user.seek(4);
      await isIdle();
      await page.waitForTimeout(REST_MS);
      const share = await user.preview.evaluate(
        (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth / devicePixelRatio,
      );
      report({ name: `${name}: resolution when paused`, value: 100 * share, unit: '%', atLeast: 99.9 });

      await user.field('Start').focus();
      const edits = [];
      for (let count = 0; count < EDITS; count++) {
        edits.push(await timeEdit(user, 'ArrowUp'));
        await isIdle();
        await page.waitForTimeout(REST_MS);
      }
      report({ name: `${name}: a timing edit reaches the stage`, value: median(edits), unit: 'ms' });
    } finally {
      await studio.close();
    }
  }
}
