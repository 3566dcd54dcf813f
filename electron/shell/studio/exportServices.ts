import { framingOf } from '@moyun/core';
import { type ExportServices, FORMATS } from '@moyun/core/bridge';
import { planRender } from '../../services/exports/runRender';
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
): Pick<ExportServices, 'startExport' | 'savePicture'> {
  return {
    async startExport({ handle, text, suggestedName, format, stem, layout, range, allowMissing }) {
      const document = documents.get(handle);
      const piece = parsePiece(text);

      const plan = (file: string): ReturnType<typeof planRender> =>
        planRender(piece, format, file, { stem, allowMissing, ...framingOf(piece, layout), ...range });
      const isFolder = format === 'png';
      const { label, extension } = FORMATS[format];
      const name = t(label);
      const request = {
        title: t('Export: {format}', { format: name }),
        folder: documents.folder,
        suggestedName: fileNameFrom(suggestedName, isFolder ? undefined : extension),
        filter: isFolder ? undefined : { name, extensions: [extension] },
      };
      const from = { name: document.describe().fileName ?? '', sources: document.sources };
      return queueExport(dialogs, request, exports, (file) => ({ ...plan(file), ...from }));
    },

    async savePicture({ handle, suggestedName, format, bytes }) {
      const request = {
        title: t('Save the picture'),
        folder: documents.get(handle).folder ?? documents.folder,
        suggestedName: fileNameFrom(suggestedName, format),
        filter: { name: format.toUpperCase(), extensions: [format] },
      };
      return saveCopy(dialogs, request, bytes);
    },
  };
}
