import { framingOf } from '@moyun/core';
import { type ExportServices, type FileRequest, FORMATS, type TextureServices } from '@moyun/core/bridge';
import { planRender } from '../../services/exports/runRender';
import { textureJob } from '../../services/exports/textureJob';
import { parsePiece } from '../../services/files/parsePiece';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import { t } from '../../services/system/language';
import { fileNameFrom, queueExport, saveCopy } from './chooseOutput';
import type { OpenDocuments } from './OpenDocuments';
import type { Dialogs } from './StudioShell';

export function exportServices(
  dialogs: Dialogs,
  documents: OpenDocuments,
  exports: ExportQueue,
): Pick<ExportServices, 'startExport' | 'savePicture'> & TextureServices {
  /** With no extension, it asks for a folder of frames. */
  const requestFor = (title: string, name: string, extension?: string, kind?: string): Omit<FileRequest, 'mode'> => ({
    title,
    folder: documents.folder,
    suggestedName: fileNameFrom(name, extension),
    filter: extension ? { name: kind ?? extension.toUpperCase(), extensions: [extension] } : undefined,
  });

  return {
    async startExport({ handle, text, suggestedName, format, stem, layout, range, allowMissing }) {
      const document = documents.get(handle);
      const piece = parsePiece(text);

      const plan = (file: string): ReturnType<typeof planRender> =>
        planRender(piece, format, file, { stem, allowMissing, ...framingOf(piece, layout), ...range });
      const name = t(FORMATS[format].label);
      const extension = format === 'png' ? undefined : FORMATS[format].extension;
      const request = requestFor(t('Export: {format}', { format: name }), suggestedName, extension, name);
      const from = { name: document.describe().fileName ?? '', sources: document.sources };
      return queueExport(dialogs, request, exports, (file) => ({ ...plan(file), ...from }));
    },

    async startTextureExport({ suggestedName, task }) {
      const request = requestFor(t('Export the texture'), suggestedName, task.frames ? undefined : task.format);
      return queueExport(dialogs, request, exports, (file) => textureJob(task, file));
    },

    async savePicture({ handle, suggestedName, format, bytes }) {
      const folder = documents.get(handle).folder ?? documents.folder;
      return saveCopy(dialogs, { ...requestFor(t('Save the picture'), suggestedName, format), folder }, bytes);
    },
  };
}
