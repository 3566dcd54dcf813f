import * as core from '@moyun/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { type Options, Select } from '../controls/Select';
import { readNumber, showNumber } from '../controls/units';
import { closeDialog } from '../dialogs/dialogs';
import { FormButtons } from '../dialogs/FormButtons';
import { Modal } from '../dialogs/Modal';
import { currentPiece, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { selectedIds } from './selection';

const ORDERS: Options<core.StaggerOrder> = [
  ['start', t('As they start')],
  ['stacking', t('Bottom layer first')],
  ['across', t('From left to right')],
  ['random', t('At random')],
];

/** What was asked for last is offered again. */
const last = { gap: 0.2, order: 'start' as core.StaggerOrder };

interface Props {
  readonly title: string;
  readonly label: string;
  readonly seconds: number;
  readonly least: number;
  readonly children?: ReactNode;
  change(piece: core.Piece, seconds: number): core.Piece;
  onDone?(seconds: number): void;
}

/** Asks for a time, and says how long the selection will then take. */
function SecondsDialog({ title, label, seconds, least, change, onDone, children }: Props): ReactNode {
  const [shown] = useState(() => showNumber(seconds, 'seconds'));
  const [text, setText] = useState(shown);
  const typed = text === shown ? seconds : readNumber(text, 'seconds');
  const isValid = typed !== undefined && typed >= least && typed <= core.LIMITS.seconds;
  const items = isValid ? core.retimableBeats(change(currentPiece(), typed), selectedIds()) : [];
  const { from, to } = core.spanOf(items);
  const isCut = items.some(({ within: { shot }, beat }) =>
    core.withHeld(shot, [beat]).some(({ start }) => start >= shot.duration),
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!isValid) return;
    edit((piece) => change(piece, typed));
    onDone?.(typed);
    closeDialog();
  };
  return (
    <Modal title={title} className="shell-small" onCancel={closeDialog}>
      <form className="shell-form" onSubmit={submit}>
        <label>
          {label}
          <input
            data-first-focus
            value={text}
            aria-invalid={!isValid}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        {children}
        <p role="status">
          {!isValid
            ? t('Type a value such as {example}.', { example: shown })
            : isCut
              ? t('Some would start after the shot has ended.')
              : t('From {from} to {to}.', { from: showNumber(from, 'seconds'), to: showNumber(to, 'seconds') })}
        </p>
        <FormButtons submit={title} />
      </form>
    </Modal>
  );
}

/** `framing` is the layout in which left and right are seen. */
export function StaggerDialog({ framing }: { framing: core.Framing }): ReactNode {
  const [order, setOrder] = useState(last.order);
  return (
    <SecondsDialog
      title={t('Stagger')}
      label={t('Gap between starts')}
      seconds={last.gap}
      least={0}
      change={(piece, gap) => core.staggerBeats(piece, selectedIds(), gap, order, framing)}
      onDone={(gap) => Object.assign(last, { gap, order })}
    >
      <label>
        {t('In what order')}
        <Select<core.StaggerOrder> label={t('In what order')} value={order} options={ORDERS} onPick={setOrder} />
      </label>
    </SecondsDialog>
  );
}

export function StretchDialog(): ReactNode {
  const { from, to } = core.spanOf(core.retimableBeats(currentPiece(), selectedIds()));
  return (
    <SecondsDialog
      title={t('Stretch in Time')}
      label={t('From the first start to the last end')}
      seconds={to - from}
      least={core.LIMITS.minSeconds}
      change={(piece, seconds) => core.stretchBeats(piece, selectedIds(), seconds)}
    />
  );
}
