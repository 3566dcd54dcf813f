import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { AS_BROWSER_SWITCH, STUDIO_OPEN_LINE } from '../services/browser/findElectron';
import { Settings } from '../services/settings/Settings';
import { USER_DATA_FOLDER } from '../services/system/appPaths';
import { lockDown, LOCKED_PREFERENCES } from '../services/windows/lockDown';
import { openStudioWindow } from '../shell/desktop/openStudioWindow';
import { type LaunchRequest, launchRequest } from './launchRequest';
import { runAsCommand } from './runAsCommand';

const requestIn = (commandLine: readonly string[], folder: string): LaunchRequest =>
  launchRequest(commandLine, folder, !process.defaultApp);

async function standInForBrowser(): Promise<void> {
  await app.whenReady();
  app.dock?.hide();
  await new BrowserWindow({ show: false, webPreferences: LOCKED_PREFERENCES }).loadURL('about:blank').catch(() => {});
}

async function runStudio(piece?: string): Promise<void> {
  // The lock is kept in this folder, so there is one studio for each set of settings.
  const profile = path.join(USER_DATA_FOLDER, 'electron');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    console.log(STUDIO_OPEN_LINE);
    return app.quit();
  }
  // The studio quits by itself, once its exports have cleared up.
  app.on('window-all-closed', () => {});
  const opening = app.whenReady().then(() => {
    nativeTheme.themeSource = 'dark';
    return openStudioWindow(new Settings(USER_DATA_FOLDER), piece);
  });
  const bringToFront = (file?: string): void => void opening.then((show) => show(file)).catch(() => {});
  app.on('second-instance', (_event, commandLine, folder) => bringToFront(requestIn(commandLine, folder).piece));
  // This is how macOS names a piece that was double-clicked, even at launch.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    if (app.isReady()) bringToFront(file);
    else piece = file;
  });
  await opening;
  console.log(STUDIO_OPEN_LINE);
}

function start(): Promise<void> {
  if (app.commandLine.hasSwitch(AS_BROWSER_SWITCH)) return standInForBrowser();
  const { command, piece } = requestIn(process.argv, process.cwd());
  return command ? runAsCommand(command) : runStudio(piece);
}

app.commandLine.appendSwitch('enable-unsafe-swiftshader');
// Chromium would otherwise refuse WebGL until a restart, once a large export has brought down the graphics driver.
app.disableDomainBlockingFor3DAPIs();
// The default menu offers reloading and developer tools.
Menu.setApplicationMenu(null);
lockDown();
start().catch((error: Error) => {
  console.error(error.message);
  app.exit(1);
});
