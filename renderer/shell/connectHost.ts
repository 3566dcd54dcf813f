import { connect, type PickerServices, type StudioEvents, type StudioServices } from '@moyun/core/bridge';
import { hostChannel } from './hostChannel';
import { pageDialogs } from './prompts';

const LOST = 'Moyun is no longer running behind this window, so nothing can be opened, saved or exported.';

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  event.returnValue = 'unsaved';
}

/** A browser closes its own windows, so there the page has to guard unsaved work itself. */
function withBrowserWindow(host: StudioServices): StudioServices {
  const guard = (isOn: boolean): void =>
    isOn ? addEventListener('beforeunload', askBeforeLeaving) : removeEventListener('beforeunload', askBeforeLeaving);
  const overrides: Partial<StudioServices> = {
    showDocumentState: async ({ title, unsaved }) => {
      document.title = `${unsaved ? '• ' : ''}${title} — Moyun`;
      guard(unsaved);
    },
    closeWindow: () => {
      guard(false);
      return host.closeWindow();
    },
  };
  return Object.setPrototypeOf(overrides, host);
}

/** Connects the studio page to its host, in Electron or a browser. Call it once. */
export function connectHost(events: StudioEvents): StudioServices {
  const host: StudioServices & PickerServices = connect<StudioServices & PickerServices>(
    hostChannel(),
    { ...events, ...pageDialogs((folder, name) => host.listFolder(folder, name)) },
    { lostMessage: LOST },
  );
  return window.moyunHost ? host : withBrowserWindow(host);
}
