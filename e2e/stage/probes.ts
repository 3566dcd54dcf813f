import type { Page } from '@playwright/test';

declare global {
  /** Counted in the page since `installProbes`. */
  var counts: { commits: number; draws: number; frames: number };
}

/** Counts React's commits, WebGL's draw calls and animation frames. */
export function installProbes(page: Page): Promise<void> {
  return page.evaluate(() => {
    globalThis.counts = { commits: 0, draws: 0, frames: 0 };
    const count = (owner, method: string, name: keyof typeof counts) => {
      const original = owner[method];
      owner[method] = function (...values) {
        counts[name]++;
        return original.apply(this, values);
      };
    };
    count(WebGL2RenderingContext.prototype, 'drawArrays', 'draws');
    count(WebGL2RenderingContext.prototype, 'drawElements', 'draws');
    count(window, 'requestAnimationFrame', 'frames');
    // React commits by swapping its root's current tree.
    const container = document.getElementById('root')!;
    const root = container[Object.keys(container).find((key) => key.startsWith('__reactContainer'))!].stateNode;
    let { current } = root;
    Object.defineProperty(root, 'current', { get: () => current, set: (tree) => (counts.commits++, (current = tree)) });
  });
}

export interface Watched extends Readonly<typeof counts> {
  /** For each frame shown, its width against that of a sharp one. */
  readonly shares: readonly number[];
  /** How many of them came from the loop's cache. */
  readonly replayed: number;
}

/** What the studio does in some time. The timecode changes with the picture, so each change is a frame shown. */
export function watch(page: Page, ms: number): Promise<Watched> {
  return page.evaluate(async (duration) => {
    const [drawn, replay] = document.querySelectorAll<HTMLCanvasElement>('.picture canvas');
    const sharpWidth = Math.round(drawn.clientWidth * devicePixelRatio);
    const seen = { shares: [] as number[], replayed: 0 };
    const observer = new MutationObserver(() => {
      seen.shares.push((replay.hidden ? drawn : replay).width / sharpWidth);
      seen.replayed += Number(!replay.hidden);
    });
    observer.observe(document.querySelector('[role="timer"]')!, { childList: true });
    globalThis.counts = { commits: 0, draws: 0, frames: 0 };
    await new Promise((resolve) => setTimeout(resolve, duration));
    observer.disconnect();
    return { ...seen, ...counts };
  }, ms);
}
