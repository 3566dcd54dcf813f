import { type Keyed, layoutsOf } from '@moyun/core';
import type { ReactNode } from 'react';
import { type Edit, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { showLayout, useLayout } from '../stage/stageStore';

interface Props {
  readonly holders: readonly Keyed[];
  /** Takes from the holders all that is the layout's own. */
  follow(layout: string): Edit;
}

/** Says that the rows below place things in one layout, not in the piece as a whole. */
export function LayoutNote({ holders, follow }: Props): ReactNode {
  const layout = useLayout();
  if (layout === undefined) return null;
  return (
    <div className="layout-note">
      <p className="hint">
        {t(
          'In the layout “{layout}”. Placement that you change or key is its own, and gets a dot. All else is shared.',
          {
            layout,
          },
        )}
      </p>
      <div className="button-row">
        <button className="button" onClick={() => showLayout()}>
          {t('Main frame')}
        </button>
        <button
          className="button"
          title={t('Drops the values and keys that have a dot, so that they follow the main frame again.')}
          disabled={!holders.some((holder) => layoutsOf(holder).includes(layout))}
          onClick={() => edit(follow(layout))}
        >
          {t('Reset placement')}
        </button>
      </div>
    </div>
  );
}
