import { connect, type PickerServices, type StudioEvents, type StudioServices, windowTitle } from '@moyun/core/bridge';
import { create } from 'zustand';
import { t } from '../i18n/translate';
import { hostChannel } from './hostChannel';
import { pageDialogs } from './prompts';

/** Set once, as the studio starts. */
export let host: StudioServices;

/** Which shell the page runs in; unknown until the host has answered. */
export const useShell = create<{ shell?: 'electron' | 'browser' }>(() => ({}));

const REMEMBER_DELAY_MS = 300;
const LOST = 'Moyun is no longer running behind this window, so nothing can be opened, saved or exported.';

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  event.returnValue = 'unsaved';
}

/** A window that moves says nothing of it, so its place is also noted whenever it loses the focus. */
function keepWindowRemembered(): void {
  let timer: number | undefined;
  const remember = (): void => {
    const place = { x: screenX, y: screenY, width: outerWidth, height: outerHeight, isMaximized: false };
    host.remember({ window: place }).catch(() => {});
  };
  addEventListener('blur', remember);
  addEventListener('resize', () => {
    clearTimeout(timer);
    timer = window.setTimeout(remember, REMEMBER_DELAY_MS);
  });
}

/** A browser keeps its own windows, so there the page has to guard unsaved work and note its place itself. */
function withBrowserWindow(remote: StudioServices): StudioServices {
  keepWindowRemembered();
  const guard = (isOn: boolean): void =>
    isOn ? addEventListener('beforeunload', askBeforeLeaving) : removeEventListener('beforeunload', askBeforeLeaving);
  let isUnsaved = false;
  const overrides: Partial<StudioServices> = {
    showDocumentState: (state) => {
      document.title = windowTitle(state.title, state.unsaved);
      guard((isUnsaved = state.unsaved));
      // A lost host is reported when the user next asks something of it.
      return remote.showDocumentState(state).catch(() => {});
    },
    closeWindow: async () => {
      guard(false);
      const isClosing = await remote.closeWindow();
      guard(isUnsaved && !isClosing);
      return isClosing;
    },
  };
  return Object.setPrototypeOf(overrides, remote);
}

/** Connects the studio page to its host, in Electron or a browser. Call it once. */
export function connectHost(events: StudioEvents): void {
  const picker: PickerServices = {
    listFolder: (folder, name) => remote.listFolder(folder, name),
    makeFolder: (folder, name) => remote.makeFolder(folder, name),
  };
  const remote: StudioServices & PickerServices = connect<StudioServices & PickerServices>(
    hostChannel(),
    { ...events, ...pageDialogs(picker) },
    { lostMessage: t(LOST) },
  );
  host = window.moyunHost ? remote : withBrowserWindow(remote);
}
