import type { Channel } from '@moyun/core/bridge';
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { PRELOAD_SCRIPT } from '../appPaths';
import type { PageOpener } from '../exports/renderPage';
import { RENDER_PAGE } from '../pages';
import { IPC_NAME } from './ipcName';
import { APP_ORIGIN, LOCKED_PREFERENCES } from './lockDown';

export interface PageWindow {
  readonly window: BrowserWindow;
  readonly channel: Channel;
  readonly load: () => Promise<void>;
}

/** A locked window for one of our pages. Its channel hears that page's top frame and nothing else. */
export function createPageWindow(page: string, options: BrowserWindowConstructorOptions): PageWindow {
  const address = `${APP_ORIGIN}/${page}`;
  const window = new BrowserWindow({ ...options, webPreferences: { ...LOCKED_PREFERENCES, preload: PRELOAD_SCRIPT } });
  const contents = window.webContents;
  const channel: Channel = {
    // IPC sends the whole buffer behind a view, so it gets a copy of just the message.
    send: (message) => contents.isDestroyed() || contents.send(IPC_NAME, new Uint8Array(message)),
    onMessage: (listener) =>
      contents.ipc.on(IPC_NAME, ({ senderFrame }, message) => {
        if (senderFrame === contents.mainFrame && senderFrame.url.split('#')[0] === address) listener(message);
      }),
    onClose(listener) {
      contents.on('render-process-gone', listener);
      window.on('closed', listener);
    },
  };
  return { window, channel, load: () => window.loadURL(address) };
}

export const openHiddenPage: PageOpener = async () => {
  const { window, channel, load } = createPageWindow(RENDER_PAGE, { show: false });
  const close = async (): Promise<void> => {
    if (!window.isDestroyed()) window.destroy();
  };
  await load().catch(async (error) => {
    await close();
    throw error;
  });
  return { channel, close };
};
