import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { APP_FOLDER } from '../system/appPaths';
import { IS_ROOT } from '../system/machine';
import { findBrowser } from './findBrowser';

const INSTALL_TIMEOUT_MS = 600_000;

const isDebian = (): boolean => existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

export function noBrowserMessage(): string {
  const command = isDebian()
    ? `${IS_ROOT ? '' : 'sudo '}sh -c 'apt-get update && apt-get install -y chromium'`
    : 'npx playwright-core install --with-deps --no-shell chromium';
  return `Moyun needs Chrome, Chromium or Edge, and found none. Name one in MOYUN_BROWSER, or run:\n  ${command}`;
}

function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], env, timeout: INSTALL_TIMEOUT_MS }).status === 0;
}

/** Installs packages when root on Debian. Tells whether it could. */
export function installWithApt(...packages: string[]): boolean {
  if (!IS_ROOT || !isDebian()) return false;
  console.error(`Installing ${packages.join(', ')} with apt…`);
  return (
    succeeds('apt-get', 'update', '-qq') &&
    succeeds('apt-get', 'install', '-qq', '--no-install-recommends', ...packages)
  );
}

/** For set-up: finds a browser or gets one, and otherwise throws with the one command to run. */
export async function obtainBrowser(): Promise<string> {
  let browser = await findBrowser();
  if (!browser && !process.env.MOYUN_BROWSER) {
    console.error('No Chrome, Chromium or Edge is installed, so set-up will get one.');
    const playwright = createRequire(path.join(APP_FOLDER, 'package.json')).resolve('playwright-core/package.json');
    const installer = path.join(path.dirname(playwright), 'cli.js');
    // Debian's build comes with the libraries that it needs, which a download does not.
    if (!installWithApt('chromium')) succeeds(process.execPath, installer, 'install', '--no-shell', 'chromium');
    browser = await findBrowser();
  }
  if (!browser) throw new Error(noBrowserMessage());
  return browser;
}
