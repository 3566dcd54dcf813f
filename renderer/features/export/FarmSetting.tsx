import { Settings2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { Select } from '../../base/controls/Select';
import { openDialog } from '../../base/dialogs/dialogs';
import { t } from '../../base/i18n/translate';
import { leaveFarm, lookAtFarm, useFarm } from './farmStore';

const LOOK_EVERY_MS = 6000;

function workersText(count: number | undefined): string {
  if (count === undefined) return t('Connected');
  if (count === 0) return t('No worker is connected yet');
  return count === 1 ? t('1 worker') : t('{count} workers', { count });
}

/** Where deliveries are rendered. */
export function FarmSetting(): ReactNode {
  const { isUsed, workers, problem } = useFarm();
  useEffect(() => {
    void lookAtFarm();
    const timer = isUsed ? setInterval(lookAtFarm, LOOK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isUsed]);
  const setUp = (): void => openDialog({ name: 'farm' });
  const options = [['here', t('This computer')] as const, ['farm', t('A farm')] as const];
  return (
    <Section
      className="section delivery-farm"
      label={t('Render on')}
      tools={isUsed && <IconButton icon={Settings2} label={t('Set up the farm')} onClick={setUp} />}
    >
      <Select
        label={t('Render on')}
        value={isUsed ? 'farm' : 'here'}
        options={options}
        onPick={(place) => (place === 'farm' ? setUp() : void leaveFarm())}
      />
      {isUsed && <p className={problem ? 'delivery-caution' : 'hint'}>{problem ?? workersText(workers)}</p>}
    </Section>
  );
}
