import { t } from '../i18n/translate';

/** Why a name that must differ from the others of its kind was refused. */
export function nameRefusal(typed: string): string {
  return typed.trim() ? t('That name is taken or too long. Try another.') : t('It needs a name.');
}
