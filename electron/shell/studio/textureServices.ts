import type { TextureServices } from '@moyun/core/bridge';
import { textureJob } from '../../services/exports/textureJob';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import { t } from '../../services/system/language';
import { fileNameFrom, queueExport } from './chooseOutput';
import type { OpenDocuments } from './OpenDocuments';
import type { Dialogs } from './StudioShell';

export function textureServices(dialogs: Dialogs, documents: OpenDocuments, exports: ExportQueue): TextureServices {
  return {
    async startTextureExport({ suggestedName, task }) {
      const extension = task.frames ? undefined : task.format;
      const request = {
        title: t('Export the texture'),
        folder: documents.folder,
        suggestedName: fileNameFrom(suggestedName, extension),
        filter: extension && { name: extension.toUpperCase(), extensions: [extension] },
      };
      return queueExport(dialogs, request, exports, (file) => textureJob(task, file));
    },
  };
}
