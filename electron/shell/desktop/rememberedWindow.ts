import { type BrowserWindow, screen } from 'electron';
import { STUDIO_PAGE } from '../../services/pages/pageFiles';
import type { Settings, StoredSettings } from '../../services/settings/Settings';
import { createPageWindow, type PageWindow } from '../../services/windows/pageWindow';
import { STUDIO_WINDOW } from '../studio/studioWindow';
import { placeWindow } from './placeWindow';

const REMEMBER_DELAY_MS = 300;

function keepRemembered(window: BrowserWindow, settings: Settings): void {
  let timer: NodeJS.Timeout | undefined;
  let place: StoredSettings['window'];
  const write = (): void => {
    clearTimeout(timer);
    if (place) void settings.change(() => ({ window: place }));
  };
  const note = (): void => {
    place = { ...window.getNormalBounds(), isMaximized: window.isMaximized() };
    clearTimeout(timer);
    timer = setTimeout(write, REMEMBER_DELAY_MS);
  };
  window.on('resize', note).on('move', note).on('maximize', note).on('unmaximize', note).on('closed', write);
}

/** The studio's window, where the user last left it. */
export async function createRememberedWindow(settings: Settings): Promise<PageWindow> {
  const { window: remembered } = await settings.read();
  const { workArea } = remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay();
  const bounds = placeWindow(remembered ?? STUDIO_WINDOW, workArea);
  const created = createPageWindow(STUDIO_PAGE, { ...STUDIO_WINDOW, ...bounds, title: 'Moyun' });
  if (remembered?.isMaximized) created.window.maximize();
  keepRemembered(created.window, settings);
  return created;
}
