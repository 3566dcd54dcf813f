import type { Channel } from '@moyun/core/bridge';
import { BrowserWindow, type BrowserWindowConstructorOptions, type IpcMainEvent } from 'electron';
import { RENDER_PAGE } from '../pages/pageFiles';
import type { PageOpener } from '../pages/renderPage';
import { PRELOAD_SCRIPT } from '../system/appPaths';
import { DROP_IPC_NAME, IPC_NAME } from './ipcName';
import { APP_ORIGIN, LOCKED_PREFERENCES } from './lockDown';

export interface PageWindow {
  readonly window: BrowserWindow;
  /** A channel lasts until the page crashes or its window closes. */
  readonly openChannel: () => Channel;
  readonly droppedFiles: () => readonly string[];
  readonly load: () => Promise<void>;
}

/** A locked window for one of our pages. It hears that page's top frame and nothing else. */
export function createPageWindow(page: string, options: BrowserWindowConstructorOptions): PageWindow {
  const address = `${APP_ORIGIN}/${page}`;
  const window = new BrowserWindow({ ...options, webPreferences: { ...LOCKED_PREFERENCES, preload: PRELOAD_SCRIPT } });
  const contents = window.webContents;
  const isOurs = ({ senderFrame }: IpcMainEvent): boolean =>
    senderFrame === contents.mainFrame && senderFrame.url.split('#')[0] === address;
  let dropped: string[] = [];
  contents.ipc.on(DROP_IPC_NAME, (event, files: string[]) => isOurs(event) && (dropped = files));

  const openChannel = (): Channel => ({
    // IPC sends the whole buffer behind a view, so it gets a copy of just the message.
    send: (message) => contents.isDestroyed() || contents.send(IPC_NAME, new Uint8Array(message)),
    onMessage(listener) {
      contents.ipc.removeAllListeners(IPC_NAME);
      contents.ipc.on(IPC_NAME, (event, message) => isOurs(event) && listener(message));
    },
    onClose(listener) {
      contents.once('render-process-gone', listener);
      window.once('closed', listener);
    },
  });
  return { window, openChannel, droppedFiles: () => dropped, load: () => window.loadURL(address) };
}

export const openHiddenPage: PageOpener = async () => {
  const { window, openChannel, load } = createPageWindow(RENDER_PAGE, { show: false });
  const channel = openChannel();
  const close = async (): Promise<void> => {
    if (!window.isDestroyed()) window.destroy();
  };
  await load().catch(async (error) => {
    await close();
    throw error;
  });
  return { channel, close };
};
