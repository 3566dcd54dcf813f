import {
  type Channel,
  connect,
  type FileRequest,
  type PageDialogs,
  PICKER_ARGUMENTS,
  type PickerServices,
  type Remote,
  STUDIO_ARGUMENTS,
  type StudioEvents,
} from '@moyun/core/bridge';
import { openHeadlessPage } from '../../services/browser/openHeadlessPage';
import { openInBrowser } from '../../services/browser/openInBrowser';
import { PageServer } from '../../services/browser/PageServer';
import { failAs } from '../../services/files/fileErrors';
import { makeFolder } from '../../services/files/makeFolder';
import { STUDIO_PAGE } from '../../services/pages/pageFiles';
import { Settings } from '../../services/settings/Settings';
import { USER_DATA_FOLDER } from '../../services/system/appPaths';
import { keepAwake } from '../../services/system/keepAwake';
import { t } from '../../services/system/language';
import { chromiumFlags } from '../../services/system/machine';
import { createStudioHost } from '../studio/createStudioHost';
import { createNotifier, type Dialogs } from '../studio/StudioShell';
import { STUDIO_WINDOW } from '../studio/studioWindow';
import { listFolder, resolveTyped } from './listFolder';
import { revealFile } from './revealFile';

type StudioPage = Remote<StudioEvents & PageDialogs>;

/** Dialogs drawn by the page. It sees the names in a folder only while the host is asking for a file. */
function pageDialogs(page: () => StudioPage): Dialogs & PickerServices {
  let picking: FileRequest | undefined;
  return {
    confirmsReplacing: false,
    ask: (question) => page().ask(question),
    async chooseFile(request) {
      picking = request;
      try {
        const choice = await page().pickFile(request);
        return choice ? await resolveTyped(choice.folder, choice.name) : null;
      } finally {
        picking = undefined;
      }
    },
    async listFolder(folder, name) {
      if (!picking) throw new Error('No file is being chosen.');
      return listFolder(await resolveTyped(folder, name), picking);
    },
    async makeFolder(folder, name) {
      if (!picking || picking.mode === 'open') throw new Error('No place to write is being chosen.');
      await makeFolder(await resolveTyped(folder, name)).catch(failAs(t('Cannot make the folder {name}', { name })));
    },
  };
}

/** Runs the studio until it is closed: in an app window of `browser`, or without one at a printed address. */
export async function runBrowserStudio(
  file: string | undefined,
  browser: string | null,
  signal: AbortSignal,
): Promise<void> {
  let page: StudioPage;
  let close!: () => void;
  const closed = new Promise<void>((resolve) => (close = resolve));
  signal.addEventListener('abort', close);

  const dialogs = pageDialogs(() => page);
  const settings = new Settings(USER_DATA_FOLDER);
  const { services, end } = createStudioHost(
    {
      name: 'browser',
      dialogs,
      openRenderPage: openHeadlessPage,
      notify: createNotifier(() => page),
      droppedFiles: () => [],
      // The page draws its own menus and sets its own title.
      showDocumentState: () => {},
      setMenus: () => {},
      // A page cannot reach the taskbar.
      showProgress: () => {},
      keepAwake,
      reveal: revealFile,
      close,
    },
    settings,
    file,
  );

  let onConnection!: (channel: Channel) => void;
  const connected = new Promise<Channel>((resolve) => (onConnection = resolve));
  const server = await PageServer.start((channel) => {
    const options = { check: { ...STUDIO_ARGUMENTS, ...PICKER_ARGUMENTS }, lostMessage: 'The studio was closed.' };
    page = connect<StudioEvents & PageDialogs>(
      channel,
      { ...services, listFolder: dialogs.listFolder, makeFolder: dialogs.makeFolder },
      options,
    );
    onConnection(channel);
  });
  const address = server.addressOf(STUDIO_PAGE);
  try {
    if (browser) {
      const { window: place } = await settings.read();
      const { width, height } = place ?? STUDIO_WINDOW;
      const flags = [
        ...chromiumFlags({ headless: false }),
        `--window-size=${width},${height}`,
        ...(place ? [`--window-position=${place.x},${place.y}`] : []),
        '--app=data:text/html,<title>Moyun</title><meta name=color-scheme content=dark>',
      ];
      const window = await openInBrowser({ program: browser, flags, address, connected }, signal);
      await Promise.race([closed, window.exited]);
      await window.close();
    } else {
      console.log(address);
      await closed;
    }
  } finally {
    await end();
    server.close();
  }
}
