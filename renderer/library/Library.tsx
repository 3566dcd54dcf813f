import { type ComponentType, type ReactNode, useState } from 'react';
import { Tabs } from '../controls/Tabs';
import { t } from '../i18n/translate';
import { SoundShelves } from '../score/SoundShelves';
import { GestureShelves } from './GestureShelves';
import './library.css';
import { PresetShelves } from './PresetShelves';

const PAGES: readonly { label: string; Shelves: ComponentType }[] = [
  { label: 'Gestures', Shelves: GestureShelves },
  { label: 'Presets', Shelves: PresetShelves },
  { label: 'Sound', Shelves: SoundShelves },
];

export function Library(): ReactNode {
  const [current, setCurrent] = useState(PAGES[0]);
  const tabs = PAGES.map((page) => ({ label: page.label, isCurrent: page === current, open: () => setCurrent(page) }));
  return (
    <aside className="library" aria-label={t('Library')}>
      <Tabs label="Library" tabs={tabs} />
      {/* Hidden pages stay, so that their pictures are painted once. */}
      {PAGES.map((page) => (
        <div key={page.label} className="shelves" role="tabpanel" aria-label={t(page.label)} hidden={page !== current}>
          <page.Shelves />
        </div>
      ))}
    </aside>
  );
}
