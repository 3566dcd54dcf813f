import { connect, type Remote, STUDIO_ARGUMENTS, type StudioEvents, windowTitle } from '@moyun/core/bridge';
import { app, type Event, Menu, powerSaveBlocker, shell } from 'electron';
import type { Settings } from '../../services/settings/Settings';
import { t } from '../../services/system/language';
import { openHiddenPage } from '../../services/windows/pageWindow';
import { createStudioHost } from '../studio/createStudioHost';
import { createNotifier } from '../studio/StudioShell';
import { type MenuActions, menuTemplate } from './menuTemplate';
import { nativeDialogs } from './nativeDialogs';
import { createRememberedWindow } from './rememberedWindow';

/** A page that crashes twice within this time is not started a third time unasked. */
const CRASH_LOOP_MS = 30_000;
const NO_PROGRESS = -1;

/** Gives a function that brings the window to the front, and opens a piece in it if one is named. */
export async function openStudioWindow(settings: Settings, file: string | undefined): Promise<(file?: string) => void> {
  const { window, openChannel, droppedFiles, load } = await createRememberedWindow(settings);
  const dialogs = nativeDialogs(window);
  let page: Remote<StudioEvents>;
  let hasUnsavedWork = false;
  let lastCrash = -Infinity;

  const notify = createNotifier(() => page);
  const menuActions: MenuActions = {
    runCommand: (command) => notify('runCommand', command),
    // On macOS the menus also serve the name field of a Save dialog.
    editText: (action) =>
      process.platform === 'darwin' ? Menu.sendActionToFirstResponder(`${action}:`) : window.webContents[action](),
  };
  const host = createStudioHost(
    {
      name: 'electron',
      dialogs,
      openRenderPage: openHiddenPage,
      notify,
      droppedFiles,
      showDocumentState({ title, unsaved, file: shown }) {
        hasUnsavedWork = unsaved;
        window.setTitle(windowTitle(title, unsaved));
        window.setDocumentEdited(unsaved);
        window.setRepresentedFilename(shown ?? '');
      },
      setMenus: (menus) =>
        Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(menus, process.platform, menuActions))),
      showProgress: (progress) => window.isDestroyed() || window.setProgressBar(progress ?? NO_PROGRESS),
      keepAwake() {
        const blocker = powerSaveBlocker.start('prevent-app-suspension');
        return () => powerSaveBlocker.stop(blocker);
      },
      reveal: async (shown) => shell.showItemInFolder(shown),
      close: () => window.destroy(),
    },
    settings,
    file,
  );

  function startPage(): Promise<void> {
    page = connect<StudioEvents>(openChannel(), host.services, {
      check: STUDIO_ARGUMENTS,
      lostMessage: 'The studio was closed.',
    });
    return load();
  }

  async function restartPage(reason: string): Promise<void> {
    const isLooping = Date.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = Date.now();
    const question = {
      message: t('The studio has stopped again.'),
      detail: t('Its page ended ({reason}). If you close it, unsaved work is offered at the next launch.', { reason }),
      buttons: [t('Try Again'), t('Close')],
    };
    if (isLooping && (await dialogs.ask(question)) !== 0) window.destroy();
    else if (!window.isDestroyed()) await startPage();
  }

  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', (event) => {
    // With no page to ask, the work stays for recovery.
    if (window.webContents.isCrashed() || (!hasUnsavedWork && !host.exports.isBusy)) return;
    event.preventDefault();
    if (hasUnsavedWork) notify('closeRequested');
    else void host.services.closeWindow();
  });
  // Left alone, Quit would close an export's hidden window before the user is asked, and not wait for the clearing up.
  const closeFirst = (event: Event): void => {
    event.preventDefault();
    if (!window.isDestroyed()) window.close();
  };
  app.on('before-quit', closeFirst);
  window.on('closed', () => host.end().finally(() => app.off('before-quit', closeFirst).quit()));
  // Loading from within this event would crash the main process too.
  window.webContents.on('render-process-gone', (_event, { reason }) =>
    setImmediate(() => restartPage(reason).catch(console.error)),
  );
  await startPage();

  return (another) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (another) host.offer(another);
  };
}
