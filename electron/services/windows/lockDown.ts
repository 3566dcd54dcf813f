import { app, protocol, session } from 'electron';
import { readPageFile } from '../pages/pageFiles';

const SCHEME = 'moyun';
export const APP_ORIGIN = `${SCHEME}://app`;

export const LOCKED_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
  // Exports and sound must not slow when a window is hidden.
  backgroundThrottling: false,
};

/** Call before the app is ready. No page may navigate, open a window, download or gain any permission but full screen. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  void app.whenReady().then(() => {
    const { defaultSession } = session;
    defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === 'fullscreen'));
    defaultSession.setPermissionCheckHandler((_contents, permission) => permission === 'fullscreen');
    defaultSession.on('will-download', (event) => event.preventDefault());
    // The spelling checker fetches dictionaries unless it has no languages.
    defaultSession.setSpellCheckerLanguages([]);
    protocol.handle(SCHEME, async ({ url }) => {
      const file = url.startsWith(`${APP_ORIGIN}/`) ? await readPageFile(new URL(url).pathname) : undefined;
      return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
    });
  });
}
