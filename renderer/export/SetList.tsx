import { copyDelivery, deliveriesOf, DELIVERY_LIMITS, removeDelivery } from '@moyun/core/delivery';
import { Plus, RotateCcw, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { IconButton } from '../controls/IconButton';
import { Section } from '../controls/Section';
import { edit, useDocument, usePiece } from '../document/documentStore';
import { t } from '../i18n/translate';
import { findFfmpeg, leaveOut, useDelivery, useSetInHand } from './deliveryStore';

export function SetList(): ReactNode {
  const sets = deliveriesOf(usePiece());
  const { index: inHand } = useSetInHand();
  const add = (): void => {
    if (edit((piece) => copyDelivery(piece, inHand))) useDelivery.setState({ wanted: sets.length });
  };
  const isFull = sets.length >= DELIVERY_LIMITS.sets;
  const tools = <IconButton icon={Plus} label={t('Add a set like this one')} disabled={isFull} onClick={add} />;
  return (
    <Section label={t('Delivery sets')} tools={tools}>
      <ul className="delivery-list">
        {sets.map(({ name }, index) => (
          <li key={index} data-current={index === inHand}>
            <button aria-pressed={index === inHand} onClick={() => useDelivery.setState({ wanted: index })}>
              {name}
            </button>
            {sets.length > 1 && (
              <IconButton
                icon={Trash2}
                label={t('Remove the set {name}', { name })}
                onClick={() => edit((piece) => removeDelivery(piece, index))}
              />
            )}
          </li>
        ))}
      </ul>
      <p className="hint">{t('Sets are saved in the piece.')}</p>
    </Section>
  );
}

export function PieceList(): ReactNode {
  const title = useDocument(({ piece }) => piece.title);
  const others = useDelivery((state) => state.others);
  return (
    <Section label={t('Pieces')} tools={<CommandButton id="addBatchPiece" />}>
      <ul className="delivery-list">
        <li>
          <span title={title}>{title}</span>
        </li>
        {others.map(({ handle, fileName, piece }) => (
          <li key={handle}>
            <span title={piece.title}>{fileName}</span>
            <IconButton icon={X} label={t('Leave out {name}', { name: fileName! })} onClick={() => leaveOut(handle)} />
          </li>
        ))}
      </ul>
      {!others.length && <p className="hint">{t('Add others to deliver them in the same way.')}</p>}
    </Section>
  );
}

export function FfmpegSetting(): ReactNode {
  const ffmpeg = useDelivery((state) => state.ffmpeg);
  if (!ffmpeg) return null;
  const reset = (
    <IconButton icon={RotateCcw} label={t('Use the system’s ffmpeg')} onClick={() => findFfmpeg('reset')} />
  );
  return (
    <Section label={t('ffmpeg, for ProRes and x264')} tools={ffmpeg.isChosen && reset}>
      <p className="hint delivery-ffmpeg">{ffmpeg.program ?? t('Not found. Every other format works without it.')}</p>
      <CommandButton id="locateFfmpeg" />
    </Section>
  );
}
