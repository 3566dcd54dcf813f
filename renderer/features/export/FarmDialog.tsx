import { type ReactNode, type SubmitEvent, useState } from 'react';
import { closeDialog } from '../../base/dialogs/dialogs';
import { FormButtons } from '../../base/dialogs/FormButtons';
import { Modal } from '../../base/dialogs/Modal';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { connectFarm, useFarm } from './farmStore';

const MAX_LENGTH = 500;

export function FarmDialog(): ReactNode {
  const [form, setForm] = useState(() => ({ redis: '', store: '', password: '', ...useFarm.getState(), problem: '' }));
  const [isConnecting, setConnecting] = useState(false);
  const change = (changes: Partial<typeof form>): void => setForm((now) => ({ ...now, ...changes }));
  const fail = ({ message }: Error): void => change({ problem: message });
  const choose = (): void => void host.chooseFarmStore().then((store) => store && change({ store }), fail);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isConnecting) return;
    setConnecting(true);
    change({ problem: '' });
    void connectFarm(form.redis, form.password)
      .then(closeDialog, fail)
      .finally(() => setConnecting(false));
  };
  return (
    <Modal title={t('Render farm')} className="farm-dialog" onCancel={closeDialog}>
      <form className="shell-form" onSubmit={submit}>
        <p>{t('Each machine of the farm runs “moyun farm worker”, with the same Redis and the same shared folder.')}</p>
        <label>
          {t('Redis address')}
          <input
            data-first-focus
            maxLength={MAX_LENGTH}
            placeholder="redis://host:6379"
            spellCheck={false}
            value={form.redis}
            onChange={({ target }) => change({ redis: target.value })}
          />
        </label>
        <label>
          {t('Password')}
          <input
            type="password"
            maxLength={MAX_LENGTH}
            placeholder={t('If it has one. It is never saved.')}
            value={form.password}
            onChange={({ target }) => change({ password: target.value })}
          />
        </label>
        <div className="farm-store">
          <label>
            {t('Shared folder')}
            <input readOnly value={form.store} />
          </label>
          <button type="button" onClick={choose}>
            {t('Choose…')}
          </button>
        </div>
        {form.problem && <p role="alert">{form.problem}</p>}
        <FormButtons submit={isConnecting ? t('Connecting…') : t('Connect')} />
      </form>
    </Modal>
  );
}
