import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

function fileManager(file: string): [string, string[]] {
  if (process.platform === 'darwin') return ['open', ['-R', file]];
  if (process.platform === 'win32') return ['explorer', ['/select,', file]];
  return ['xdg-open', [path.dirname(file)]];
}

/** Shows a file in the system's file manager, where there is no Electron to ask. */
export async function revealFile(file: string): Promise<void> {
  const child = spawn(...fileManager(file), { stdio: 'ignore', detached: true });
  child.unref();
  await once(child, 'spawn');
}
