import path from 'node:path';
import { APP_FOLDER } from '../appPaths';
import { findBrowser } from '../browser/findBrowser';
import { hasDisplay } from '../browser/machine';
import { noBrowserMessage } from '../browser/obtainBrowser';
import { runBrowserStudio } from '../browser/runBrowserStudio';
import { obtainElectron } from '../desktop/findElectron';
import { ElectronStartError, runDesktopStudio } from '../desktop/runDesktopStudio';
import { findSpelling } from '../files/findSpelling';
import { EXIT, say } from './exits';
import { loadPiece } from './loadPiece';

export interface StudioFlags {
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
