import { runCommand } from '../base/commands/registry';
import { listenForShortcuts } from '../base/commands/shortcuts';
import { enterDraftsOnPress } from '../base/controls/useDraft';
import { connectHost, host, useShell } from '../base/host/host';
import { LANGUAGE, t } from '../base/i18n/translate';
import { keepScorePlaying } from '../base/mix/score';
import { reportFailure, showNotice } from '../base/notices/notices';
import { keepSourcesChecked } from '../base/sources/sources';
import { showWorkspace } from '../base/workspace/workspace';
import { listenForDroppedFiles } from '../features/dropping/droppedFiles';
import { showExports } from '../features/export/queue';
import { followDocument, followSources } from '../features/files/diskChanges';
import { closeWindow, openFile, openListed } from '../features/files/files';
import { keepHostInformed } from '../features/files/keepHostInformed';
import { runRecentCommand, usePieceLists } from '../features/files/pieceLists';
import { keepWorkSafe, offerLeftWork } from '../features/files/recovery';
import { keepNativeMenus } from '../features/menus/nativeMenus';
import { keepPresetsListed } from '../features/presets/userPresets';
import { keepAuditing } from '../features/puppets/fitting/audits';
import { useTimelineView } from '../features/timeline/time/timelineView';
import { usePanels } from './panelSizes';

/** Connects the page to its host, and opens the first piece or else the start screen. */
export async function startStudio(): Promise<void> {
  connectHost({
    runCommand: (command) => runRecentCommand(command) || runCommand(command),
    exportsChanged: showExports,
    piecesChanged: (pieces) => usePieceLists.setState(pieces),
    documentChanged: followDocument,
    sourcesChanged: followSources,
    openRequested: (id) => void openListed(id),
    closeRequested: () => void closeWindow(),
  });
  await reportFailure('start', 'The studio could not start', async () => {
    const { shell, document, failure, leftWork, pieces, panels, listsLayers = false } = await host.start(LANGUAGE);
    usePieceLists.setState(pieces);
    usePanels.setState(panels ?? {});
    useTimelineView.setState({ listsLayers });
    keepSourcesChecked();
    keepAuditing();
    keepScorePlaying();
    keepHostInformed();
    keepWorkSafe();
    keepPresetsListed();
    if (!document || !openFile(document)) showWorkspace('start');
    if (failure) {
      showNotice({
        id: 'open',
        severity: 'error',
        title: t('The file could not be opened'),
        lines: [{ text: failure }],
      });
    }
    leftWork.forEach(offerLeftWork);
    if (shell === 'electron') keepNativeMenus();
    listenForShortcuts();
    listenForDroppedFiles();
    enterDraftsOnPress();
    useShell.setState({ shell });
  });
}
