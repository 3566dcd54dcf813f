import type { UserPreset } from '@moyun/core/bridge';
import type { ReactNode } from 'react';
import { closeDialog } from '../../base/dialogs/dialogs';
import { Modal } from '../../base/dialogs/Modal';
import { t } from '../../base/i18n/translate';
import { PresetForm } from './PresetForm';
import { deletePreset, exportPreset, savePreset } from './userPresets';

export function EditPresetDialog({ stored }: { stored: UserPreset }): ReactNode {
  const { id, preset } = stored;
  return (
    <Modal title={t('Edit the preset')} className="preset-dialog" onCancel={closeDialog}>
      <PresetForm
        content={preset}
        heading={preset}
        onSave={(changed) => savePreset(changed, id)}
        otherActions={{ [t('Delete')]: () => deletePreset(stored), [t('Export…')]: exportPreset }}
      />
    </Modal>
  );
}
