import { copyDelivery, DELIVERY_LIMITS, removeDelivery } from '@moyun/core/delivery';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useDelivery, useCurrentSet } from './deliveryStore';
import { changingSets, setsOf } from './sets';

export function SetList(): ReactNode {
  const sets = setsOf(usePiece());
  const { index: current } = useCurrentSet();
  const add = (): void => {
    if (edit(changingSets((piece) => copyDelivery(piece, current)))) useDelivery.setState({ wanted: sets.length });
  };
  const remove = (index: number): void => {
    edit((piece) => removeDelivery(piece, index));
    if (index < current) useDelivery.setState({ wanted: current - 1 });
  };
  const isFull = sets.length >= DELIVERY_LIMITS.sets;
  const tools = <IconButton icon={Plus} label={t('Add a set like this one')} disabled={isFull} onClick={add} />;
  return (
    <Section label={t('Delivery sets')} tools={tools}>
      <ul className="delivery-list">
        {sets.map(({ name }, index) => (
          <li key={index} data-current={index === current}>
            <button aria-pressed={index === current} onClick={() => useDelivery.setState({ wanted: index })}>
              {name}
            </button>
            {sets.length > 1 && (
              <IconButton icon={Trash2} label={t('Remove the set {name}', { name })} onClick={() => remove(index)} />
            )}
          </li>
        ))}
      </ul>
      <p className="hint">{t('Sets are saved in the piece.')}</p>
    </Section>
  );
}
