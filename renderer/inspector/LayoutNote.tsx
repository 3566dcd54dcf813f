import type { ReactNode } from 'react';
import { t } from '../i18n/translate';
import { showLayout, useLayout } from '../stage/stageStore';

/** Says that the rows below are changing one layout, not the piece as a whole. */
export function LayoutNote(): ReactNode {
  const layout = useLayout();
  if (layout === undefined) return null;
  return (
    <div className="layout-note">
      <p className="hint">
        {t('In the layout “{layout}”. Values with a dot are its own; timing and keys are shared.', { layout })}
      </p>
      <button className="button" onClick={() => showLayout()}>
        {t('Main frame')}
      </button>
    </div>
  );
}
