import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import path from 'node:path';
import { t } from '../../services/system/language';
import type { Dialogs } from '../studio/StudioShell';

export function nativeDialogs(window: BrowserWindow): Dialogs {
  return {
    confirmsReplacing: true,

    async chooseFile({ mode, title, folder, suggestedName = '', filter }) {
      const defaultPath = path.join(folder, suggestedName);
      const filters = filter ? [{ name: filter.name, extensions: [...filter.extensions] }] : [];
      if (mode !== 'save') {
        const options: OpenDialogOptions =
          mode === 'folder'
            ? { buttonLabel: t('Use This Folder'), properties: ['openDirectory', 'createDirectory'] }
            : { filters: [...filters, { name: t('All files'), extensions: ['*'] }], properties: ['openFile'] };
        const { canceled, filePaths } = await dialog.showOpenDialog(window, { title, defaultPath, ...options });
        return canceled ? null : filePaths[0];
      }
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title,
        defaultPath,
        filters,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled || !filePath ? null : filePath;
    },

    async ask({ message, detail, buttons, defaultButton: defaultId = 0 }) {
      const options = { title: 'Moyun', message, detail, buttons: [...buttons], cancelId: buttons.length - 1 };
      return (await dialog.showMessageBox(window, { ...options, type: 'question', defaultId, noLink: true })).response;
    },
  };
}
