import type { ReactNode } from 'react';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { useLacks } from './lacks';

/** Asks before an export that would lack something. */
export function LacksDialog(): ReactNode {
  const { question } = useLacks();
  if (!question) return null;
  const { lines, answer } = question;
  return (
    <Modal title={t('The export would not be complete')} className="lacks-dialog" onCancel={() => answer('cancel')}>
      <ul tabIndex={0} aria-label={t('What is missing')}>
        {lines.map(({ text, place, mends }, index) => (
          <li key={index}>
            <div>
              <span>{text[0].toUpperCase() + text.slice(1)}</span>
              {place && <small>{place}</small>}
            </div>
            {mends?.map((mend) => (
              <button key={mend.label} onClick={() => answer(mend)}>
                {mend.label}
              </button>
            ))}
          </li>
        ))}
      </ul>
      <footer>
        <button onClick={() => answer('export')}>{t('Export Anyway')}</button>
        <button className="shell-default" data-first-focus onClick={() => answer('cancel')}>
          {t('Cancel')}
        </button>
      </footer>
    </Modal>
  );
}
