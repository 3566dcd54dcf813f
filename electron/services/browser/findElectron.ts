import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** Has Electron stand in for a headless browser. */
export const AS_BROWSER_SWITCH = 'moyun-as-browser';
/** What Electron prints once the studio's page has loaded. */
export const STUDIO_OPEN_LINE = 'The studio is open.';

const DOWNLOAD_TIMEOUT_MS = 300_000;

function electronPackage(appFolder: string): string {
  return path.dirname(createRequire(path.join(appFolder, 'package.json')).resolve('electron/package.json'));
}

/** Electron's binary, if it is here already. Importing the package would start a download. */
export function findElectron(appFolder: string): string | undefined {
  const folder = electronPackage(appFolder);
  const record = path.join(folder, 'path.txt');
  const name = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
  const binary = path.resolve(process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(folder, 'dist'), name);
  return existsSync(binary) ? binary : undefined;
}

/** Electron's binary, downloaded on first use. Undefined where it cannot be had. */
export function obtainElectron(appFolder: string): string | undefined {
  if (!findElectron(appFolder)) {
    console.error('Downloading Electron…');
    const installer = path.join(electronPackage(appFolder), 'install.js');
    spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  }
  return findElectron(appFolder);
}
