import { Images, Layers, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../base/i18n/translate';
import { chooseDrawing } from './imports';
import { useImports } from './takeDrawing';

const WAYS = [
  { Icon: Layers, label: 'A layered PSD', help: 'Layers become parts, in their places and groups.' },
  { Icon: Images, label: 'Transparent PNGs', help: 'One file for each part.' },
  { Icon: LayoutGrid, label: 'One PNG sheet', help: 'Each island of ink becomes a part.' },
];

/** What the workspace shows while the piece has no puppet. */
export function ImportInvitation(): ReactNode {
  const isReading = useImports(({ count }) => count > 0);
  return (
    <section className="import-invitation" aria-label={t('Import a drawing')} aria-busy={isReading}>
      <h2>{isReading ? t('Reading the drawing…') : t('Drop a drawing here to bring it to life')}</h2>
      <ul>
        {WAYS.map(({ Icon, label, help }) => (
          <li key={label}>
            <Icon />
            <strong>{t(label)}</strong>
            <span className="hint">{t(help)}</span>
          </li>
        ))}
      </ul>
      <button className="button primary" onClick={chooseDrawing}>
        {t('Choose Files…')}
      </button>
    </section>
  );
}
