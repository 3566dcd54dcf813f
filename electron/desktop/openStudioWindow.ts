import { connect, type Remote, STUDIO_ARGUMENTS, type StudioEvents } from '@moyun/core/bridge';
import { app, dialog, Menu } from 'electron';
import { STUDIO_PAGE } from '../pages';
import { createStudioHost } from '../studio/createStudioHost';
import { STUDIO_WINDOW } from '../studio/studioWindow';
import { type MenuActions, menuTemplate } from './menuTemplate';
import { nativeDialogs } from './nativeDialogs';
import { createPageWindow, openHiddenPage } from './pageWindow';

/** An event for a page that has gone needs no answer. */
const ignore = (): void => {};

export async function openStudioWindow(file: string | undefined): Promise<void> {
  const { window, channel, load } = createPageWindow(STUDIO_PAGE, { ...STUDIO_WINDOW, title: 'Moyun' });
  let hasUnsavedWork = false;

  const menuActions: MenuActions = {
    runCommand: (command) => void page.runCommand(command).catch(ignore),
    editText: (action) => window.webContents[action](),
  };
  const { services, exports } = createStudioHost(
    {
      name: 'electron',
      dialogs: nativeDialogs(window),
      openRenderPage: openHiddenPage,
      showExports: (jobs) => void page.exportsChanged(jobs).catch(ignore),
      showDocumentState({ title, unsaved }) {
        hasUnsavedWork = unsaved;
        window.setTitle(`${unsaved ? '• ' : ''}${title} — Moyun`);
        window.setDocumentEdited(unsaved);
      },
      setMenus: (menus) =>
        Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, process.platform, menuActions))),
      close: () => window.destroy(),
    },
    file,
  );
  const options = { check: STUDIO_ARGUMENTS, lostMessage: 'The studio was closed.' };
  const page: Remote<StudioEvents> = connect<StudioEvents>(channel, services, options);

  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', (event) => {
    if (!hasUnsavedWork && !exports.isBusy) return;
    event.preventDefault();
    void (hasUnsavedWork ? page.closeRequested() : services.closeWindow()).catch(ignore);
  });
  window.on('closed', () => exports.cancelAll().then(() => app.quit()));
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    hasUnsavedWork = false;
    const detail = `Its page ended (${reason}). Saved files are unharmed; open Moyun again to go on.`;
    void dialog
      .showMessageBox(window, { type: 'error', message: 'The studio has stopped.', detail })
      .then(services.closeWindow);
  });
  await load();
}
