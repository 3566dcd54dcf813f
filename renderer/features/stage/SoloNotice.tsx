import { CircleDot, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { endSolo, useSolo } from './solo';

/** Says that the stage is leaving beats out, and ends that. */
export function SoloNotice(): ReactNode {
  const count = useSolo(({ ids }) => ids.size);
  if (!count) return null;
  return (
    <button className="solo-notice" title={t('End Solo')} onClick={endSolo}>
      <CircleDot />
      {t('Solo: {count}', { count })}
      <X />
    </button>
  );
}
