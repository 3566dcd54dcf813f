import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { MenuBar } from '../commands/MenuBar';
import { Critique } from '../critique/Critique';
import { isUnsaved, useDocument } from '../document/documentStore';
import { ExportControls } from '../export/ExportControls';
import { t } from '../i18n/translate';
import { NoticeCount } from '../notices/NoticeStack';
import { useShell } from './host';

function PieceName(): ReactNode {
  const title = useDocument(({ piece }) => piece.title);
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
  return (
    <header className="title-bar">
      <div className="title-bar-side">
        <span className="logo" aria-hidden />
        {shell === 'browser' && <MenuBar />}
        <PieceName />
      </div>
      <nav className="switch" aria-label={t('Workspace')}>
        <CommandButton id="showStoryboard" />
        <CommandButton id="showStage" />
      </nav>
      <div className="title-bar-side title-bar-end">
        <NoticeCount />
        <span className="title-bar-side">
          <CommandButton id="undo" />
          <CommandButton id="redo" />
        </span>
        <Critique />
        <ExportControls />
      </div>
    </header>
  );
}
