import type { Channel } from '@moyun/core/bridge';
import { setTimeout as delay } from 'node:timers/promises';
import { APP_FOLDER } from '../appPaths';
import { AS_BROWSER_SWITCH, obtainElectron } from '../desktop/findElectron';
import type { OpenPage, PageOpener } from '../exports/renderPage';
import { RENDER_PAGE } from '../pages';
import { findBrowser } from './findBrowser';
import { chromiumFlags, hasDisplay } from './machine';
import { noBrowserMessage } from './obtainBrowser';
import { type BrowserPage, openInBrowser } from './openInBrowser';
import { PageServer } from './PageServer';

const RELOAD_PATIENCE_MS = 20_000;

/** A browser where there is one. Electron serves too, but only with a display. */
async function chooseProgram(): Promise<Pick<BrowserPage, 'program' | 'flags'>> {
  const browser = await findBrowser();
  if (browser)
    return { program: browser, flags: ['--headless=new', ...chromiumFlags({ headless: true }), 'about:blank'] };
  const electron = hasDisplay() && obtainElectron(APP_FOLDER);
  if (!electron) throw new Error(noBrowserMessage());
  return { program: electron, flags: [...chromiumFlags({ headless: false }), APP_FOLDER, `--${AS_BROWSER_SWITCH}`] };
}

export const openHeadlessPage: PageOpener = async (signal) => {
  // The installed app renders with itself.
  if (process.versions.electron) return (await import('../desktop/pageWindow')).openHiddenPage(signal);
  let onConnection!: (channel: Channel) => void;
  const nextConnection = (): Promise<Channel> => new Promise((resolve) => (onConnection = resolve));
  const connected = nextConnection();
  const server = await PageServer.start((channel) => onConnection(channel));
  try {
    const address = server.addressOf(RENDER_PAGE);
    const browser = await openInBrowser({ ...(await chooseProgram()), address, connected }, signal);
    const close = (): Promise<void> => {
      server.close();
      return browser.close();
    };
    const renew = async (): Promise<OpenPage | undefined> => {
      const again = nextConnection();
      browser.reload();
      const givingUp = delay(RELOAD_PATIENCE_MS, undefined, { signal, ref: false });
      const channel = await Promise.race([again, browser.exited.then(() => undefined), givingUp]);
      return channel && { channel, close, renew };
    };
    return { channel: await connected, close, renew };
  } catch (error) {
    server.close();
    throw error;
  }
};
