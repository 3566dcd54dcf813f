import { runCommand } from '../commands/commands';
import { keepNativeMenus } from '../commands/menus';
import { listenForShortcuts } from '../commands/shortcuts';
import { enterDraftsOnPress } from '../controls/useDraft';
import { closeWindow, keepHostInformed, openFile, startBlank } from '../document/files';
import { keepSourcesChecked } from '../document/sources';
import { showExports } from '../export/exports';
import { reportFailure } from '../notices/notices';
import { keepScorePlaying } from '../score/score';
import { connect, host, useShell } from './host';

/** Connects the page to its host and opens the first piece. */
export async function startStudio(): Promise<void> {
  connect({ runCommand, exportsChanged: showExports, closeRequested: () => void closeWindow() });
  await reportFailure('start', 'The studio could not start', async () => {
    const { shell, document } = await host.start();
    keepSourcesChecked();
    keepScorePlaying();
    if (!openFile(document)) await startBlank();
    keepHostInformed();
    if (shell === 'electron') keepNativeMenus();
    listenForShortcuts();
    enterDraftsOnPress();
    useShell.setState({ shell });
  });
}
