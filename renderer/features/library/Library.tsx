import type { ComponentType, ReactNode } from 'react';
import { Tabs } from '../../base/controls/Tabs';
import { t } from '../../base/i18n/translate';
import { type LibraryPage, showLibraryPage, useLibraryPage } from '../../base/tiles/libraryPage';
import { PresetLibrary } from '../presets/PresetLibrary';
import { SoundLibrary } from '../score/SoundLibrary';
import { GestureLibrary } from './GestureLibrary';

const PAGES: readonly { label: LibraryPage; Page: ComponentType }[] = [
  { label: 'Gestures', Page: GestureLibrary },
  { label: 'Presets', Page: PresetLibrary },
  { label: 'Sound', Page: SoundLibrary },
];

export function Library({ isHidden }: { isHidden: boolean }): ReactNode {
  const { page, seen } = useLibraryPage();
  const tabs = PAGES.map(({ label }) => ({ label, isCurrent: label === page, open: () => showLibraryPage(label) }));
  return (
    <aside className="library" aria-label={t('Library')} hidden={isHidden}>
      <Tabs label="Library" tabs={tabs} />
      {/* A page stays once it has been seen, so that its pictures are painted once. */}
      {PAGES.map(({ label, Page }) => (
        <div key={label} className="shelves" role="tabpanel" aria-label={t(label)} hidden={label !== page}>
          {seen.includes(label) && <Page />}
        </div>
      ))}
    </aside>
  );
}
