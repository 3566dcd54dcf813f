import type { Launch, StudioServices } from '@moyun/core/bridge';
import path from 'node:path';
import { FarmConnections } from '../../services/farm/FarmConnections';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import type { Settings } from '../../services/settings/Settings';
import { FIRST_EXAMPLE } from '../../services/system/appPaths';
import { setLanguage, t } from '../../services/system/language';
import { deliveryServices } from './deliveryServices';
import { documentServices } from './documentServices';
import { exportServices } from './exportServices';
import { farmServices } from './farmServices';
import { OpenDocuments } from './OpenDocuments';
import { OutsideFiles } from './OutsideFiles';
import { PieceList } from './PieceList';
import { pieceListServices } from './pieceListServices';
import { presetServices } from './presetServices';
import { openQueue, queueServices } from './queueServices';
import { confirm, type StudioShell } from './StudioShell';

interface StudioHost {
  readonly services: StudioServices;
  readonly exports: ExportQueue;
  /** Opens a piece that the system hands over, once the user has been asked about the open one. */
  offer(file: string): void;
  /** Clears up. Unfinished exports stay for the next launch, as does unsaved work unless the user gave it up. */
  end(): Promise<void>;
}

/** The studio's services, the same in both shells. `launchFile` is the piece named at launch. */
export function createStudioHost(shell: StudioShell, settings: Settings, launchFile?: string): StudioHost {
  const { dialogs, notify } = shell;
  const kept = (name: string): string => path.join(settings.folder, name);
  const documents = new OpenDocuments(kept('recovery'), notify, new OutsideFiles(dialogs, settings));
  const pieces = new PieceList(settings, notify);
  const farm = new FarmConnections();
  const exports = openQueue(shell, settings, farm);
  let waitingFile = launchFile;

  async function firstDocument(): Promise<Pick<Launch, 'document' | 'failure'>> {
    // A page that crashed, or was reloaded, goes on where it was.
    if (documents.current) {
      await documents.current.resume();
      await documents.askAboutOutside(documents.current);
      const again = documents.current.opened();
      return { document: again.work || again.bytes.length ? again : null };
    }
    if (!(await settings.read()).hasLaunched) {
      waitingFile ??= FIRST_EXAMPLE;
      await settings.change(() => ({ hasLaunched: true }));
    }
    try {
      return { document: waitingFile ? await documents.open(waitingFile) : null };
    } catch (error) {
      return { document: null, failure: (error as Error).message };
    }
  }

  let hasStarted = false;
  const services: StudioServices = {
    ...documentServices(shell, documents, pieces),
    ...pieceListServices(documents, pieces, kept('posters')),
    ...presetServices(dialogs, kept('presets'), () => documents.folder),
    ...exportServices(dialogs, documents, exports),
    ...deliveryServices(dialogs, documents, exports, settings),
    ...farmServices(dialogs, documents, farm, settings),
    ...queueServices(shell, exports),

    async start(language = 'en') {
      setLanguage(language);
      hasStarted = true;
      const [first, leftWork, lists, { panels, listsLayers }] = await Promise.all([
        firstDocument(),
        documents.leftWork(),
        pieces.read(),
        settings.read(),
        exports.resume(),
      ]);
      return { shell: shell.name, ...first, leftWork, pieces: lists, panels, listsLayers };
    },

    async closeWindow() {
      const detail = t('The exports that have not finished will go on when you next open Moyun.');
      if (exports.isBusy && !(await confirm(dialogs, t('Stop exporting and close?'), detail, t('Stop and Close'))))
        return false;
      await Promise.all([exports.stop(), documents.current?.keepWork(null)]);
      shell.close();
      return true;
    },

    setMenus: async (menus) => shell.setMenus(menus),
    remember: (arrangement) => settings.change(() => arrangement),
  };

  return {
    services,
    exports,
    offer(file) {
      if (hasStarted) notify('openRequested', pieces.idOf(file));
      else waitingFile = file;
    },
    async end() {
      await exports.stop();
      await Promise.all([documents.clear(), settings.read()]);
    },
  };
}
