import { spawn } from 'node:child_process';
import { STUDIO_OPEN_LINE } from '../../services/browser/findElectron';
import { APP_FOLDER } from '../../services/system/appPaths';
import { chromiumFlags } from '../../services/system/machine';
import { programEnvironment, waitForExit } from '../../services/system/programs';

/** Electron is there, but showed no window. */
export class ElectronStartError extends Error {}

/** Runs the studio in Electron until it is closed. */
export async function runDesktopStudio(file: string | undefined, electron: string, signal: AbortSignal): Promise<void> {
  const args = [...chromiumFlags({ headless: false }), APP_FOLDER, ...(file ? [file] : [])];
  const child = spawn(electron, args, { stdio: ['ignore', 'pipe', 'pipe'], ...programEnvironment() });
  let hasOpened = false;
  child.stdout.on('data', (chunk) => (hasOpened ||= String(chunk).includes(STUDIO_OPEN_LINE)));
  // Electron takes this as Quit, and so asks about unsaved work.
  signal.addEventListener('abort', () => child.kill('SIGTERM'));
  const reason = await waitForExit(child);
  if (signal.aborted) return;
  if (!hasOpened) throw new ElectronStartError(`Electron did not start: ${reason}`);
  if (child.exitCode !== 0) throw new Error(`the studio stopped: ${reason}`);
}
