import { frameAt } from '@moyun/core';
import { dismissRemarks, type Remark, restoreRemarks, type Rule } from '@moyun/core/critique';
import { EyeOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { timecode } from '../../base/playback/timecode';
import { transport } from '../../base/playback/transport';
import { select } from '../../base/selection/selection';
import { showWorkspace } from '../../base/workspace/workspace';

const ROWS = { first: 4, more: 20 };

interface Props {
  readonly rule: Rule;
  readonly remarks: readonly Remark[];
  readonly isDismissed: boolean;
}

function jumpTo({ time, subject }: Remark): void {
  showWorkspace('stage');
  transport.seek(time);
  select(subject);
}

/** What one rule has found. */
export function RemarkGroup({ rule, remarks, isDismissed }: Props): ReactNode {
  const fps = useDocument(({ piece }) => piece.fps);
  const isRuleOff = useDocument(({ piece }) => piece.dismissedRemarks?.includes(rule.name));
  const [rows, setRows] = useState(ROWS.first);
  const turn = (ids: string[]): void =>
    void edit((piece) => (isDismissed ? restoreRemarks : dismissRemarks)(piece, ids));
  const turnAll = (): void => turn([rule.name, ...(isDismissed ? remarks.map(({ id }) => id) : [])]);
  return (
    <section className="remark-group" aria-label={t(rule.label)}>
      <header>
        <h3>{t(rule.label)}</h3>
        {(remarks.length > 1 || isRuleOff) && (
          <button onClick={turnAll}>{isDismissed ? t('Restore all') : t('Dismiss all')}</button>
        )}
      </header>
      <ul>
        {remarks.slice(0, rows).map((remark) => (
          <li key={remark.id}>
            <button className="remark-jump" title={t('Go to this moment')} onClick={() => jumpTo(remark)}>
              <time>{timecode(frameAt(remark.time, fps), fps)}</time>
              <span>{remark.message}</span>
            </button>
            {!isRuleOff && (
              <IconButton
                icon={isDismissed ? Undo2 : EyeOff}
                label={isDismissed ? t('Restore') : t('Dismiss')}
                onClick={() => turn([remark.id])}
              />
            )}
          </li>
        ))}
      </ul>
      {remarks.length > rows && (
        <button className="remark-more" onClick={() => setRows(rows + ROWS.more)}>
          {t('Show more ({count} left)', { count: remarks.length - rows })}
        </button>
      )}
      {!isDismissed && <p className="hint">{t(rule.advice)}</p>}
    </section>
  );
}
