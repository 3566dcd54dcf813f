import type { Launch, StudioServices } from '@moyun/core/bridge';
import path from 'node:path';
import { FIRST_EXAMPLE } from '../appPaths';
import { ExportQueue } from '../exports/ExportQueue';
import { speak, t } from '../language';
import { Desk } from './Desk';
import { documentServices } from './documentServices';
import { outputServices } from './outputServices';
import { PieceList } from './PieceList';
import { pieceListServices } from './pieceListServices';
import { presetServices } from './presetServices';
import { textureServices } from './textureServices';
import type { Settings } from './Settings';
import { confirm, type StudioShell } from './StudioShell';

export interface StudioHost {
  readonly services: StudioServices;
  readonly exports: ExportQueue;
  /** Opens a piece that the system hands over, once the user has been asked about the open one. */
  offer(file: string): void;
  /** Stops exports and clears up. Unsaved work stays for recovery, unless the user gave it up. */
  end(): Promise<void>;
}

/** The studio's services, the same in both shells. `launchFile` is the piece named at launch. */
export function createStudioHost(shell: StudioShell, settings: Settings, launchFile?: string): StudioHost {
  const { dialogs, tell } = shell;
  const kept = (name: string): string => path.join(settings.folder, name);
  const desk = new Desk(kept('recovery'), tell);
  const pieces = new PieceList(settings, tell);
  const exports = new ExportQueue(shell.openRenderPage, (jobs) => tell('exportsChanged', jobs));
  let waitingFile = launchFile;

  async function firstDocument(): Promise<Pick<Launch, 'document' | 'failure'>> {
    // A page that crashed, or was reloaded, goes on where it was.
    const again = desk.current?.opened();
    if (again) return { document: again.work || again.bytes.length ? again : null };
    if (!(await settings.read()).hasLaunched) {
      waitingFile ??= FIRST_EXAMPLE;
      await settings.change(() => ({ hasLaunched: true }));
    }
    try {
      return { document: waitingFile ? await desk.open(waitingFile) : null };
    } catch (error) {
      return { document: null, failure: (error as Error).message };
    }
  }

  let hasStarted = false;
  const services: StudioServices = {
    ...documentServices(shell, desk, pieces),
    ...pieceListServices(desk, pieces, kept('posters')),
    ...presetServices(dialogs, kept('presets'), () => desk.folder),
    ...outputServices(dialogs, desk, exports),
    ...textureServices(dialogs, desk, exports),

    async start(language = 'en') {
      speak(language);
      hasStarted = true;
      await desk.current?.read().catch(() => {});
      const [first, leftWork, lists, { panels }] = await Promise.all([
        firstDocument(),
        desk.leftWork(),
        pieces.read(),
        settings.read(),
      ]);
      return { shell: shell.name, ...first, leftWork, pieces: lists, panels };
    },

    async closeWindow() {
      const detail = t('An export has not finished. Nothing of it will be kept.');
      if (exports.isBusy && !(await confirm(dialogs, t('Stop exporting and close?'), detail, t('Stop and Close'))))
        return;
      await Promise.all([exports.cancelAll(), desk.current?.keepWork(null)]);
      shell.close();
    },

    setMenus: async (menus) => shell.setMenus(menus),
    remember: (arrangement) => settings.change(() => arrangement),
  };

  return {
    services,
    exports,
    offer(file) {
      if (hasStarted) tell('openRequested', pieces.idOf(file));
      else waitingFile = file;
    },
    async end() {
      await exports.cancelAll();
      await Promise.all([desk.clear(), settings.read()]);
    },
  };
}
