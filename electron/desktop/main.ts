import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import path from 'node:path';
import { AS_BROWSER_SWITCH, STUDIO_OPEN_LINE } from './findElectron';
import { lockDown, LOCKED_PREFERENCES } from './lockDown';
import { openStudioWindow } from './openStudioWindow';

function pieceArgument(): string | undefined {
  // Unpackaged, the first operand is the app's own folder.
  const operands = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  const piece = operands[process.defaultApp ? 1 : 0];
  return piece && path.resolve(piece);
}

async function start(): Promise<void> {
  await app.whenReady();
  if (app.commandLine.hasSwitch(AS_BROWSER_SWITCH)) {
    app.dock?.hide();
    await new BrowserWindow({ show: false, webPreferences: LOCKED_PREFERENCES }).loadURL('about:blank').catch(() => {});
  } else {
    nativeTheme.themeSource = 'dark';
    // The studio quits by itself, once its exports have cleared up.
    app.on('window-all-closed', () => {});
    await openStudioWindow(pieceArgument());
    console.log(STUDIO_OPEN_LINE);
  }
}

app.commandLine.appendSwitch('enable-unsafe-swiftshader');
// The default menu offers reloading and developer tools.
Menu.setApplicationMenu(null);
lockDown();
start().catch((error: Error) => {
  console.error(error.message);
  app.exit(1);
});
