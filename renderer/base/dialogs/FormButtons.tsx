import type { ReactNode } from 'react';
import { t } from '../i18n/translate';
import { closeDialog } from './dialogs';

/** The foot of a dialog's form: Cancel, and the button that submits it. */
export function FormButtons({ submit }: { submit: string }): ReactNode {
  return (
    <footer>
      <button type="button" onClick={closeDialog}>
        {t('Cancel')}
      </button>
      <button className="shell-default">{submit}</button>
    </footer>
  );
}
