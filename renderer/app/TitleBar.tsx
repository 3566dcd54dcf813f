import type { ReactNode } from 'react';
import { CommandButton } from '../base/commands/CommandButton';
import { COMMANDS, runCommand } from '../base/commands/registry';
import { hasPiece, isUnsaved, useDocument } from '../base/document/documentStore';
import { shownTitle } from '../base/document/names';
import { useShell } from '../base/host/host';
import { t } from '../base/i18n/translate';
import { NoticeCount } from '../base/notices/NoticeStack';
import { useWorkspace } from '../base/workspace/workspace';
import { Critique } from '../features/critique/Critique';
import { ExportMenu, ExportProgress } from '../features/export/ExportControls';
import { MenuBar } from '../features/menus/MenuBar';

function PieceName(): ReactNode {
  const title = useDocument(({ piece, file }) => shownTitle(piece, file));
  const fileName = useDocument(({ file }) => file.fileName);
  const unsaved = useDocument(isUnsaved);
  return (
    <div className="title-bar-name" title={fileName ?? undefined}>
      <h1>{title}</h1>
      <span role="status" aria-label={t('File')} data-unsaved={unsaved}>
        {unsaved ? t('Unsaved changes') : fileName ? t('Saved') : t('Not saved yet')}
      </span>
    </div>
  );
}

export function TitleBar(): ReactNode {
  const shell = useShell((state) => state.shell);
  const isOpen = useDocument(hasPiece);
  const isEditing = useWorkspace(({ workspace }) => workspace !== 'start');
  const start = t(COMMANDS.showStart.label);
  return (
    <header className="title-bar">
      {shell === 'browser' && <MenuBar />}
      <div className="title-bar-side">
        <button className="icon-button logo" aria-label={start} title={start} onClick={() => runCommand('showStart')} />
        {isOpen ? <PieceName /> : <h1>{t('Moyun')}</h1>}
      </div>
      <nav className="switch" aria-label={t('Workspace')} style={{ visibility: isOpen ? undefined : 'hidden' }}>
        <CommandButton id="showStoryboard" />
        <CommandButton id="showStage" />
        <CommandButton id="showTextures" />
        <CommandButton id="showPuppets" />
      </nav>
      <div className="title-bar-side title-bar-end">
        <NoticeCount />
        <ExportProgress />
        {isEditing && (
          <>
            <span className="title-bar-side">
              <CommandButton id="undo" />
              <CommandButton id="redo" />
              <CommandButton id="showPalette" />
            </span>
            <Critique />
            <ExportMenu />
          </>
        )}
      </div>
    </header>
  );
}
