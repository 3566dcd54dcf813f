import path from 'node:path';
import { findBrowser } from '../services/browser/findBrowser';
import { obtainElectron } from '../services/browser/findElectron';
import { noBrowserMessage } from '../services/browser/obtainBrowser';
import { findSpelling } from '../services/files/paths';
import { APP_FOLDER } from '../services/system/appPaths';
import { hasDisplay } from '../services/system/machine';
import { runBrowserStudio } from '../shell/browser/runBrowserStudio';
import { ElectronStartError, runDesktopStudio } from '../shell/desktop/runDesktopStudio';
import { EXIT, say } from './exits';
import { loadPiece } from './loadPiece';

interface StudioFlags {
  readonly shell?: 'electron' | 'browser';
  readonly open: boolean;
}

async function runInElectron(file: string | undefined, signal: AbortSignal): Promise<void> {
  const electron = obtainElectron(APP_FOLDER);
  if (!electron) throw new ElectronStartError('Electron could not be downloaded');
  await runDesktopStudio(file, electron, signal);
}

/** `getBrowser` lets set-up install one, which the command itself never does. */
export async function studioCommand(
  name: string | undefined,
  { shell, open }: StudioFlags,
  signal: AbortSignal,
  getBrowser = findBrowser,
): Promise<number> {
  // The studio itself asks about files outside the piece's folder.
  if (name !== undefined) await loadPiece(name, { allowOutside: true });
  const file = name && (await findSpelling(path.resolve(name)));
  if (!open) {
    await runBrowserStudio(file, null, signal);
    return EXIT.done;
  }
  if (!hasDisplay()) throw new Error('the studio needs a display; without one, use moyun render, still or check');
  if (shell !== 'browser') {
    try {
      await runInElectron(file, signal);
      return EXIT.done;
    } catch (error) {
      if (shell === 'electron' || !(error instanceof ElectronStartError)) throw error;
      say(`${error.message}. The studio opens in a browser window instead.`);
    }
  }
  const browser = await getBrowser();
  if (!browser) throw new Error(noBrowserMessage());
  await runBrowserStudio(file, browser, signal);
  return EXIT.done;
}
