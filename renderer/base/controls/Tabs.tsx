import type { KeyboardEvent, ReactNode } from 'react';
import { t } from '../i18n/translate';

export interface Tab {
  readonly label: string;
  readonly isCurrent: boolean;
  open(): void;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  const handleKey = (event: KeyboardEvent, index: number): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (index + step + tabs.length) % tabs.length;
    tabs[next].open();
    (event.currentTarget.parentElement!.children[next] as HTMLElement).focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label={t(label)}>
      {tabs.map((tab, index) => (
        <button
          key={index}
          role="tab"
          aria-selected={tab.isCurrent}
          tabIndex={tab.isCurrent ? 0 : -1}
          // A click leaves the arrow keys to the playhead.
          onClick={(event) => (tab.open(), event.detail > 0 && event.currentTarget.blur())}
          onKeyDown={(event) => handleKey(event, index)}
        >
          {t(tab.label)}
        </button>
      ))}
    </div>
  );
}
