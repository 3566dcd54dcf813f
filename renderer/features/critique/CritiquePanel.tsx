import { updatePiece } from '@moyun/core';
import { type FoldedRemark, RULES } from '@moyun/core/critique';
import { Check, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { ToggleField } from '../../base/controls/ToggleField';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useTransport } from '../../base/playback/transport';
import { useCritique } from './critiqueStore';
import { RemarkGroup } from './RemarkGroup';

interface Props {
  readonly remarks: readonly FoldedRemark[];
  readonly dismissed: readonly FoldedRemark[];
  onClose(): void;
}

function byRule(remarks: readonly FoldedRemark[], isDismissed: boolean): ReactNode {
  return RULES.map((rule) => {
    const own = remarks.filter((remark) => remark.rule === rule);
    return own.length > 0 && <RemarkGroup key={rule.name} rule={rule} remarks={own} isDismissed={isDismissed} />;
  });
}

export function CritiquePanel({ remarks, dismissed, onClose }: Props): ReactNode {
  const { remarks: all, isStale, skippedShots } = useCritique();
  const isPlaying = useTransport(({ playing }) => playing);
  const hasHouseStyle = useDocument(({ piece }) => piece.houseStyle ?? true);
  const panel = useRef<HTMLDivElement>(null);

  // A remark that is dismissed or restored takes the focused button with it.
  useEffect(() => void (document.activeElement === document.body && panel.current!.focus()));
  useEffect(() => panel.current!.focus(), []);

  const handleKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') onClose();
    else if (step) {
      const rows = [...panel.current!.querySelectorAll<HTMLElement>('.remark-jump')];
      rows[rows.findIndex((row) => row.parentElement!.contains(document.activeElement)) + step]?.focus();
    } else return;
    event.preventDefault();
  };
  return (
    <div
      ref={panel}
      className="critique-panel"
      role="dialog"
      aria-label={t('Critique')}
      tabIndex={-1}
      onKeyDown={handleKey}
    >
      <header>
        <h2>{t('Critique')}</h2>
        <span className="hint" role="status">
          {isStale && (isPlaying ? t('Waiting for playback to stop') : t('Measuring…'))}
        </span>
        <IconButton icon={X} label={t('Close')} onClick={onClose} />
      </header>
      <div className="critique-list">
        {byRule(remarks, false)}
        {all && remarks.length === 0 && (
          <p className="critique-calm">
            <Check />
            {t('Nothing to remark on. The picture, the timing and the sound are measured again after each edit.')}
          </p>
        )}
        {dismissed.length > 0 && (
          <details>
            <summary>{t('Dismissed ({count})', { count: dismissed.length })}</summary>
            {byRule(dismissed, true)}
          </details>
        )}
      </div>
      <footer className="hint">
        <label className="critique-style" title={t('Off, only puppets, sync and the mix are checked.')}>
          {t('House style')}
          <ToggleField
            label={t('House style')}
            value={hasHouseStyle}
            change={(isOn) => (piece) => updatePiece(piece, { houseStyle: isOn ? undefined : false })}
          />
        </label>
        <p>{t('Remarks are advice, and never stop an export.')}</p>
        {skippedShots > 0 && <p>{t('Shots left out, as the piece is large: {count}', { count: skippedShots })}</p>}
      </footer>
    </div>
  );
}
