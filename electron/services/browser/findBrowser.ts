import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';

const COMMANDS = [
  'google-chrome-stable',
  'google-chrome',
  'chromium',
  'chromium-browser',
  'microsoft-edge-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return MAC_APPS.flatMap((app) =>
      ['/', homedir()].map((root) => path.join(root, 'Applications', `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  const roots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return WINDOWS_APPS.flatMap((app) => roots.map((root) => path.join(root, app)));
}

/** The browser that MOYUN_BROWSER names; else an installed Chrome, Chromium or Edge; else Playwright's own. */
export async function findBrowser(): Promise<string | undefined> {
  const named = process.env.MOYUN_BROWSER;
  if (named === 'none') return undefined;
  for (const command of named ? [named] : [...COMMANDS, ...usualPlaces()]) {
    const found = which.sync(command, { nothrow: true });
    if (found) return found;
  }
  if (named) throw new Error(`MOYUN_BROWSER names ${named}, which is not a program`);
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}
