import type { TextureServices } from '@moyun/core/bridge';
import { textureJob } from '../exports/textureJob';
import { t } from '../language';
import type { ExportQueue } from '../queue/ExportQueue';
import { fileNameFrom, queueExport } from './chooseOutput';
import type { Desk } from './Desk';
import type { Dialogs } from './StudioShell';

export function textureServices(dialogs: Dialogs, desk: Desk, exports: ExportQueue): TextureServices {
  return {
    async startTextureExport({ suggestedName, task }) {
      const extension = task.frames ? undefined : task.format;
      const request = {
        title: t('Export the texture'),
        folder: desk.folder,
        suggestedName: fileNameFrom(suggestedName, extension),
        filter: extension && { name: extension.toUpperCase(), extensions: [extension] },
      };
      return queueExport(dialogs, request, exports, (file) => textureJob(task, file));
    },
  };
}
