import type { Channel } from '@moyun/core/bridge';
import { setTimeout as delay } from 'node:timers/promises';
import { RENDER_PAGE } from '../pages/pageFiles';
import type { OpenPage, PageOpener } from '../pages/renderPage';
import { APP_FOLDER } from '../system/appPaths';
import { chromiumFlags, hasDisplay } from '../system/machine';
import { findBrowser } from './findBrowser';
import { AS_BROWSER_SWITCH, obtainElectron } from './findElectron';
import { noBrowserMessage } from './obtainBrowser';
import { type BrowserPage, openInBrowser } from './openInBrowser';
import { PageServer } from './PageServer';

const RELOAD_TIMEOUT_MS = 20_000;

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
  if (process.versions.electron) return (await import('../windows/pageWindow')).openHiddenPage(signal);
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
      const givingUp = delay(RELOAD_TIMEOUT_MS, undefined, { signal, ref: false });
      const channel = await Promise.race([again, browser.exited.then(() => undefined), givingUp]);
      return channel && { channel, close, renew };
    };
    return { channel: await connected, close, renew };
  } catch (error) {
    server.close();
    throw error;
  }
};
