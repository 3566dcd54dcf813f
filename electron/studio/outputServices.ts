import { EXPORT_FORMATS, type OutputServices } from '@moyun/core/bridge';
import type { ExportQueue } from '../exports/ExportQueue';
import { planRender } from '../exports/runRender';
import { t } from '../language';
import { chooseOutput, fileNameFrom, saveCopy } from './chooseOutput';
import type { Desk } from './Desk';
import { parsePiece } from './PieceDocument';
import type { Dialogs } from './StudioShell';

export function outputServices(dialogs: Dialogs, desk: Desk, exports: ExportQueue): OutputServices {
  return {
    async startExport({ handle, text, suggestedName, format, stem, layout }) {
      const document = desk.get(handle);
      const piece = parsePiece(text);
      const frame = layout === undefined ? undefined : piece.layouts?.[layout];
      const framing = frame && { width: frame.width, height: frame.height, layout };
      const plan = (file: string): ReturnType<typeof planRender> =>
        planRender(piece, format, file, { stem, ...framing });
      const isFolder = format === 'png';
      const name = t(EXPORT_FORMATS[format]);
      const request = {
        title: t('Export: {format}', { format: name }),
        folder: desk.folder,
        suggestedName: fileNameFrom(suggestedName, isFolder ? undefined : format),
        filter: isFolder ? undefined : { name, extensions: [format] },
      };
      const output = await chooseOutput(dialogs, request, (file) => plan(file).destination);
      if (output === null) return null;
      return exports.add({ ...plan(output), name: document.describe().fileName ?? '', sources: document.sources });
    },

    cancelExport: async (id) => exports.cancel(id),

    async savePicture({ handle, suggestedName, format, bytes }) {
      const request = {
        title: t('Save the picture'),
        folder: desk.get(handle).folder ?? desk.folder,
        suggestedName: fileNameFrom(suggestedName, format),
        filter: { name: format.toUpperCase(), extensions: [format] },
      };
      return saveCopy(dialogs, request, bytes);
    },
  };
}
