import type { Channel } from '@moyun/core/bridge';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { launchBrowser, type RunningBrowser } from './launchBrowser';

const START_TIMEOUT_MS = 90_000;

export interface BrowserPage {
  readonly program: string;
  readonly flags: string[];
  readonly address: string;
  /** Resolves when the page has reached its host. */
  readonly connected: Promise<Channel>;
}

/** Resolves once the page is running. Otherwise the browser is gone, and the error says why. */
export async function openInBrowser(page: BrowserPage, signal: AbortSignal): Promise<RunningBrowser> {
  const { program, flags, address, connected } = page;
  signal.throwIfAborted();
  const starting = new AbortController();
  const aborted = once(signal, 'abort', { signal: starting.signal });
  const browser = launchBrowser(program, flags, address);
  const failure = await Promise.race([
    connected.then(() => undefined),
    browser.exited,
    aborted.then(() => 'it was stopped'),
    delay(START_TIMEOUT_MS, 'it showed no page', { signal: starting.signal }),
  ]);
  starting.abort();
  if (failure === undefined) return browser;
  await browser.close();
  throw new Error(`${program} did not start: ${failure}`);
}
