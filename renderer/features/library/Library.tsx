import type { ComponentType, ReactNode } from 'react';
import { Tabs } from '../../base/controls/Tabs';
import { t } from '../../base/i18n/translate';
import { type LibraryPage, showLibraryPage, useLibraryPage } from '../../base/tiles/libraryPage';
import { PresetShelves } from '../presets/PresetShelves';
import { SoundShelves } from '../score/SoundShelves';
import { GestureShelves } from './GestureShelves';

const PAGES: readonly { label: LibraryPage; Shelves: ComponentType }[] = [
  { label: 'Gestures', Shelves: GestureShelves },
  { label: 'Presets', Shelves: PresetShelves },
  { label: 'Sound', Shelves: SoundShelves },
];

export function Library({ isHidden }: { isHidden: boolean }): ReactNode {
  const { page, seen } = useLibraryPage();
  const tabs = PAGES.map(({ label }) => ({ label, isCurrent: label === page, open: () => showLibraryPage(label) }));
  return (
    <aside className="library" aria-label={t('Library')} hidden={isHidden}>
      <Tabs label="Library" tabs={tabs} />
      {/* A page stays once it has been seen, so that its pictures are painted once. */}
      {PAGES.map(({ label, Shelves }) => (
        <div key={label} className="shelves" role="tabpanel" aria-label={t(label)} hidden={label !== page}>
          {seen.includes(label) && <Shelves />}
        </div>
      ))}
    </aside>
  );
}
