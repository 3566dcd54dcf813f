import { frameAt } from '@moyun/core';
import {
  dismissRemarks,
  type FoldedRemark,
  itemsOf,
  overrulingIds,
  type Remark,
  restoreRemarks,
  type Rule,
} from '@moyun/core/critique';
import { ChevronDown, ChevronUp, EyeOff, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { timecode } from '../../base/playback/timecode';
import { transport } from '../../base/playback/transport';
import { select, selectItems } from '../../base/selection/selection';
import { showWorkspace } from '../../base/workspace/workspace';

const ROWS = { first: 4, more: 20 };

interface Props {
  readonly rule: Rule;
  readonly remarks: readonly FoldedRemark[];
  readonly isDismissed: boolean;
}

function jumpTo(parts: readonly Remark[]): void {
  showWorkspace('stage');
  transport.seek(parts[0].time);
  if (parts.length > 1) selectItems(itemsOf(parts));
  else select(parts[0].subject);
}

/** A remark that is restored out of a dismissed fold leaves the rest of that fold dismissed. */
function restore(remarks: readonly Remark[], among: readonly Remark[]): void {
  const others = among.filter((each) => !remarks.includes(each)).map(({ id }) => id);
  edit((piece) => dismissRemarks(restoreRemarks(piece, remarks.flatMap(overrulingIds)), others));
}

interface RowProps {
  readonly remark: Remark;
  readonly parts?: readonly Remark[];
  readonly children: ReactNode;
}

function RemarkRow({ remark, parts = [remark], children }: RowProps): ReactNode {
  const fps = useDocument(({ piece }) => piece.fps);
  const title = parts.length > 1 ? t('Go to the first, and select them all') : t('Go to this moment');
  return (
    <li>
      <button className="remark-jump" title={title} onClick={() => jumpTo(parts)}>
        <time>{timecode(frameAt(remark.time, fps), fps)}</time>
        <span>{remark.message}</span>
      </button>
      {children}
    </li>
  );
}

/** What one rule has found. */
export function RemarkGroup({ rule, remarks, isDismissed }: Props): ReactNode {
  const [rows, setRows] = useState(ROWS.first);
  const [openId, setOpenId] = useState<string>();
  const all = remarks.flatMap(({ parts }) => parts);
  const turn = (id: string, parts: readonly Remark[]): void =>
    isDismissed ? restore(parts, all) : void edit((piece) => dismissRemarks(piece, [id]));
  const turnButton = (id: string, parts: readonly Remark[]): ReactNode => (
    <IconButton
      icon={isDismissed ? Undo2 : EyeOff}
      label={isDismissed ? t('Restore') : t('Dismiss')}
      onClick={() => turn(id, parts)}
    />
  );
  const { advice } = remarks.reduce((most, each) => (each.parts.length > most.parts.length ? each : most));
  return (
    <section className="remark-group" aria-label={t(rule.label)}>
      <header>
        <h3>{t(rule.label)}</h3>
        {remarks.length > 1 && (
          <button onClick={() => turn(rule.name, all)}>{isDismissed ? t('Restore all') : t('Dismiss all')}</button>
        )}
      </header>
      <ul>
        {remarks.slice(0, rows).map((remark) => (
          <Fragment key={remark.id}>
            <RemarkRow remark={remark} parts={remark.parts}>
              <span className="remark-actions">
                {turnButton(remark.id, remark.parts)}
                {remark.parts.length > 1 && (
                  <IconButton
                    icon={openId === remark.id ? ChevronUp : ChevronDown}
                    label={openId === remark.id ? t('Fold them') : t('Show each')}
                    onClick={() => setOpenId(openId === remark.id ? undefined : remark.id)}
                  />
                )}
              </span>
            </RemarkRow>
            {openId === remark.id &&
              remark.parts.map((part) => (
                <RemarkRow key={part.id} remark={part}>
                  {turnButton(part.id, [part])}
                </RemarkRow>
              ))}
          </Fragment>
        ))}
      </ul>
      {remarks.length > rows && (
        <button className="remark-more" onClick={() => setRows(rows + ROWS.more)}>
          {t('Show more ({count} left)', { count: remarks.length - rows })}
        </button>
      )}
      {!isDismissed && <p className="hint">{t(advice)}</p>}
    </section>
  );
}
