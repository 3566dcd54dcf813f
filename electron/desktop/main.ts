import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { USER_DATA_FOLDER } from '../appPaths';
import { Settings } from '../studio/Settings';
import { AS_BROWSER_SWITCH, STUDIO_OPEN_LINE } from './findElectron';
import { lockDown, LOCKED_PREFERENCES } from './lockDown';
import { openStudioWindow } from './openStudioWindow';

function pieceIn(commandLine: readonly string[], folder: string): string | undefined {
  // Unpackaged, the first operand is the app's own folder.
  const operands = commandLine.slice(1).filter((argument) => !argument.startsWith('-'));
  const piece = operands[process.defaultApp ? 1 : 0];
  return piece && path.resolve(folder, piece);
}

async function standInForBrowser(): Promise<void> {
  await app.whenReady();
  app.dock?.hide();
  await new BrowserWindow({ show: false, webPreferences: LOCKED_PREFERENCES }).loadURL('about:blank').catch(() => {});
}

async function runStudio(): Promise<void> {
  let piece = pieceIn(process.argv, process.cwd());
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
  const summon = (file?: string): void =>
    void opening.then(
      (studio) => studio.summon(file),
      () => {},
    );
  app.on('second-instance', (_event, commandLine, folder) => summon(pieceIn(commandLine, folder)));
  // This is how macOS names a piece that was double-clicked, even at launch.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    if (app.isReady()) summon(file);
    else piece = file;
  });
  await opening;
  console.log(STUDIO_OPEN_LINE);
}

app.commandLine.appendSwitch('enable-unsafe-swiftshader');
// The default menu offers reloading and developer tools.
Menu.setApplicationMenu(null);
lockDown();
(app.commandLine.hasSwitch(AS_BROWSER_SWITCH) ? standInForBrowser() : runStudio()).catch((error: Error) => {
  console.error(error.message);
  app.exit(1);
});
