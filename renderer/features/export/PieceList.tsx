import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { leaveOut, useDelivery } from './deliveryStore';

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
