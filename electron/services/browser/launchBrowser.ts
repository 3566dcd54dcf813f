import { spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import { programEnvironment, waitForExit } from '../system/programs';
import { makeProfile } from './makeProfile';

/** Most of these load pages of the browser's own, which take a second of processor time from every launch. */
export const UNWANTED_FEATURES = [
  'InitialWebUI',
  'MediaRouter',
  'OptimizationHints',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'Translate',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];
const QUIET_FLAGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-sync',
  '--disable-breakpad',
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  '--password-store=basic',
  '--use-mock-keychain',
  '--no-proxy-server',
  // Containers give shared memory 64 MB, which is eight frames.
  '--disable-dev-shm-usage',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
];
const QUIT_TIMEOUT_MS = 3000;

export interface RunningBrowser {
  /** Resolves, with its last error, once the browser and its profile are gone. */
  readonly exited: Promise<string>;
  /** Loads the page again, from nothing. */
  reload(): void;
  close(): Promise<void>;
}

/**
 * Sends the first page to `address`, and gives the way to do so again. On a command line, other users of the
 * machine could read its token.
 */
function navigateFirstPage(
  commands: Writable,
  events: Readable,
  address: string,
  onPageClosed: () => void,
): () => void {
  let lastId = 0;
  let pageId: string | undefined;
  let session: string | undefined;
  let unread = '';
  const send = (method: string, params: object, sessionId?: string): boolean =>
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  const load = (): void => void send('Page.navigate', { url: address }, session);
  events.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop()!;
    for (const { method, params } of messages.map((message) => JSON.parse(message))) {
      if (method === 'Target.targetCreated' && params.targetInfo.type === 'page' && !pageId) {
        pageId = params.targetInfo.targetId;
        send('Target.attachToTarget', { targetId: pageId, flatten: true });
      }
      if (method === 'Target.attachedToTarget') {
        session = params.sessionId;
        load();
      }
      if (method === 'Target.targetDestroyed' && params.targetId === pageId) onPageClosed();
    }
  });
  send('Target.setDiscoverTargets', { discover: true });
  return load;
}

/**
 * Shows one page in a browser with a throwaway profile. The browser is held by its debugging pipe and
 * quits when that closes, so it cannot outlive this process however that ends.
 */
export function launchBrowser(program: string, flags: string[], address: string): RunningBrowser {
  const profile = makeProfile();
  const child = spawn(program, [...QUIET_FLAGS, '--remote-debugging-pipe', `--user-data-dir=${profile}`, ...flags], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    ...programEnvironment(),
  });
  const commands = (child.stdio[3] as Writable).on('error', () => {});
  const events = (child.stdio[4] as Readable).on('error', () => {});
  const exited = waitForExit(child).finally(() =>
    rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => {}),
  );
  async function close(): Promise<void> {
    commands.destroy();
    const killTimer = setTimeout(() => child.kill('SIGKILL'), QUIT_TIMEOUT_MS);
    await exited;
    clearTimeout(killTimer);
  }
  return { exited, close, reload: navigateFirstPage(commands, events, address, close) };
}
