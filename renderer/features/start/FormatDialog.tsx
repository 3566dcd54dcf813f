import { LIMITS } from '@moyun/core';
import type { ReactNode, SubmitEvent } from 'react';
import { closeDialog } from '../../base/dialogs/dialogs';
import { FormButtons } from '../../base/dialogs/FormButtons';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { newDocument } from '../files/files';

const SIDE = { min: LIMITS.minPixelsPerSide, max: LIMITS.pixelsPerSide };
const FIELDS = [
  { name: 'width', label: 'Width in pixels', defaultValue: 1920, ...SIDE, 'data-first-focus': true },
  { name: 'height', label: 'Height in pixels', defaultValue: 1080, ...SIDE },
  { name: 'fps', label: 'Frames a second', defaultValue: 30, min: 1, max: LIMITS.fps, step: 'any' },
];

function create(event: SubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const typed = new FormData(event.currentTarget);
  closeDialog();
  void newDocument(Object.fromEntries(FIELDS.map(({ name }) => [name, Number(typed.get(name))])));
}

export function FormatDialog(): ReactNode {
  return (
    <Modal title={t('New piece')} className="format-dialog" onCancel={closeDialog}>
      <form className="shell-form" onSubmit={create}>
        {FIELDS.map(({ label, ...field }) => (
          <label key={field.name}>
            {t(label)}
            <input type="number" required onFocus={({ target }) => target.select()} {...field} />
          </label>
        ))}
        <FormButtons submit={t('Create')} />
      </form>
    </Modal>
  );
}
