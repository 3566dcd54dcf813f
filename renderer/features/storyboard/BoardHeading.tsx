import { type Piece, type PieceChanges, updatePiece } from '@moyun/core';
import { pieceFacts } from '@moyun/core/storyboard';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { WordsField } from '../../base/controls/WordsField';
import type { Edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useSheetJob } from './exportSheet';
import { Notes } from './fields';

const set =
  (changes: PieceChanges): Edit =>
  (piece) =>
    updatePiece(piece, changes);

function SheetProgress(): ReactNode {
  const { job } = useSheetJob();
  if (!job) return null;
  return (
    <div className="board-progress">
      {t('Drawing the storyboard…')}
      <progress value={job.progress} aria-label={t('Drawing the storyboard…')} />
      <button className="button" onClick={job.cancel}>
        {t('Cancel')}
      </button>
    </div>
  );
}

export function BoardHeading({ piece }: { piece: Piece }): ReactNode {
  return (
    <header className="board-heading">
      <div className="board-words">
        <div className="board-title">
          <WordsField
            label={t('Title')}
            placeholder={t('Title')}
            value={piece.title}
            change={(title) => set({ title })}
          />
        </div>
        <span aria-hidden>{t('Thesis')}</span>
        <WordsField
          label={t('Thesis')}
          placeholder={t('In one sentence, what does this piece say?')}
          value={piece.thesis}
          change={(thesis) => set({ thesis })}
        />
        <span aria-hidden>{t('Brief')}</span>
        <Notes
          label={t('Brief')}
          placeholder={t('Who is it for, and where will it be shown?')}
          value={piece.brief}
          change={(brief) => set({ brief })}
        />
      </div>
      <div className="board-exports">
        <p>{pieceFacts(piece, t)}</p>
        <CommandButton id="exportSheetPng" label="Export PNG sheet…" />
        <CommandButton id="exportSheetPdf" label="Export PDF…" />
      </div>
      <SheetProgress />
    </header>
  );
}
