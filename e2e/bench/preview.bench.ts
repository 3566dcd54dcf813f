import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { installProbes, watch } from '../stage/probes';
import { StudioUser } from '../studio/StudioUser';
import { launchStudio } from '../support/launchStudio';
import { examplePath } from '../support/moyun';
import { type Bench, median } from './bench';

const EDITS = 7;
const REST_MS = 600;
const IDLE_MS = 2000;
/** The sound takes this long to start, at most, and the picture waits for it. */
const LEAD_IN_MS = 600;
const LONGEST_PASS_MS = 12_000;
const MOST_PASSES = 5;

type Report = Bench['report'];

/** Thumbnails follow an edit after a moment. */
async function settle({ page }: StudioUser): Promise<void> {
  await page.waitForTimeout(REST_MS);
  await expect(page.locator('[data-waiting="true"], [aria-busy="true"]')).toHaveCount(0, { timeout: 180_000 });
}

/** From a key press until the stage has drawn its edit and the GPU has finished. */
async function timeEdit(user: StudioUser, key: string): Promise<{ ms: number; share: number }> {
  const timing = await user.page.evaluateHandle(() => ({
    result: new Promise<{ ms: number; share: number }>((resolve) => {
      const canvas = document.querySelector<HTMLCanvasElement>('.picture canvas')!;
      const gl = canvas.getContext('webgl2')!;
      const measure = ({ timeStamp }: KeyboardEvent): void => {
        const { draws } = counts;
        const check = (): void => {
          if (counts.draws === draws) return void requestAnimationFrame(check);
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          resolve({ ms: performance.now() - timeStamp, share: canvas.width / canvas.clientWidth / devicePixelRatio });
        };
        requestAnimationFrame(check);
      };
      window.addEventListener('keydown', measure, { once: true, capture: true });
    }),
  }));
  await user.press(key);
  return timing.evaluate(({ result }) => result);
}

/** The playhead rests in the middle of the first beat, where each of these changes the picture. */
async function benchEdits(user: StudioUser, report: Report): Promise<void> {
  const { page } = user;
  await user.press('Home', 'Escape', 'n');
  const seconds = async (name: string) => Number(await user.field(name).getAttribute('aria-valuenow'));
  await user.seek((await seconds('Start')) + (await seconds('Duration')) / 2);
  // Each gets ready for an edit, and gives the key that makes it.
  const edits: Record<string, (isOdd: boolean) => Promise<string>> = {
    timing: (isOdd) =>
      user
        .field('Start')
        .focus()
        .then(() => (isOdd ? 'Shift+ArrowDown' : 'Shift+ArrowUp')),
    curve: (isOdd) =>
      page
        .getByRole('combobox', { name: 'Curve' })
        .first()
        .focus()
        .then(() => (isOdd ? 'ArrowUp' : 'ArrowDown')),
    palette: (isOdd) =>
      page
        .getByLabel('Hex colour')
        .fill(isOdd ? '#14120f' : '#1c2a44')
        .then(() => 'Enter'),
  };
  for (const [kind, prepare] of Object.entries(edits)) {
    const timings = [];
    for (let count = 0; count < EDITS; count++) {
      const key = await prepare(count % 2 === 1);
      await settle(user);
      timings.push(await timeEdit(user, key));
    }
    const times = timings.map(({ ms }) => ms);
    const detail = `slowest ${Math.max(...times).toFixed(0)} ms, drawn first at ${Math.round(100 * median(timings.map(({ share }) => share)))}%`;
    report({ name: `a ${kind} edit reaches the stage`, value: median(times), unit: 'ms', atMost: 50, detail });
  }
}

async function benchPlayback(user: StudioUser, seconds: number, report: Report): Promise<void> {
  const { page } = user;
  const ms = Math.min(1000 * seconds, LONGEST_PASS_MS) - LEAD_IN_MS;
  const pass = async () => {
    await user.press('Home', 'Space');
    await page.waitForTimeout(LEAD_IN_MS / 2);
    const watched = await watch(page, ms);
    await user.press('Space');
    return { ...watched, fps: (1000 * watched.shares.length) / ms };
  };
  const first = await pass();
  const detail = `drawn at ${Math.round(100 * median(first.shares))}%`;
  report({ name: 'playback', value: first.fps, unit: 'frames a second', atLeast: 24, detail });
  const commits = `${first.commits} in ${first.shares.length} frames`;
  report({
    name: 'React commits in playback',
    value: first.commits / first.shares.length,
    unit: 'a frame',
    atMost: 0.05,
    detail: commits,
  });

  const replays = [await pass()];
  while (replays.at(-1)!.fps < 24 && replays.length < MOST_PASSES) replays.push(await pass());
  const last = replays.at(-1)!;
  report({ name: 'resolution of a replay', value: 100 * median(replays[0].shares), unit: '%', atLeast: 99.9 });
  report({
    name: 'replay',
    value: last.fps,
    unit: 'frames a second',
    atLeast: 24,
    detail: `by pass: ${replays.map(({ fps }) => fps.toFixed(0)).join(', ')}; ${last.replayed} of the last ${last.shares.length} frames from the cache`,
  });
}

export default async function benchPreview({ examples, floorMs, report }: Bench): Promise<void> {
  for (const name of examples.length ? examples : ['enso']) {
    const floor = await floorMs();
    const file = examplePath(name);
    const seconds = JSON.parse(readFileSync(file, 'utf8')).shots.reduce((sum, { duration }) => sum + duration, 0);
    const studio = await launchStudio({ piece: file });
    const user = new StudioUser(studio, file);
    const named: Report = (figure) => report({ ...figure, name: `${name}: ${figure.name}` });
    try {
      await user.ready();
      await installProbes(studio.page);
      await settle(user);
      await benchPlayback(user, seconds, named);
      await benchEdits(user, named);

      await settle(user);
      const { draws, frames, commits } = await watch(studio.page, IDLE_MS);
      named({ name: 'idle', value: draws + frames + commits, unit: 'draws, frames and commits', atMost: 0 });
      const { width, height } = (await user.preview.boundingBox())!;
      const share = await user.preview.evaluate(
        (canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth / devicePixelRatio,
      );
      const detail = `${studio.shell}, ${width}×${height} stage, floor ${floor.toFixed(0)} ms`;
      named({ name: 'resolution when paused', value: 100 * share, unit: '%', atLeast: 99.9, detail });
    } finally {
      await studio.close();
    }
  }
}
