import type { ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { showLayout, useLayout } from '../stage/stageStore';

/** Says that the rows below place things in one layout, not in the piece as a whole. */
export function LayoutNote(): ReactNode {
  const layout = useLayout();
  if (layout === undefined) return null;
  return (
    <div className="layout-note">
      <p className="hint">
        {t('In the layout “{layout}”. Placement that you change is its own, and gets a dot. All else is shared.', {
          layout,
        })}
      </p>
      <button className="button" onClick={() => showLayout()}>
        {t('Main frame')}
      </button>
    </div>
  );
}
