import { LIMITS, type Piece, writePiece } from '@moyun/core';
import { type ExportServices, FORMATS } from '@moyun/core/bridge';
import { DELIVERY_LIMITS, deliveryFaults, expandDelivery, lackingLayouts } from '@moyun/core/delivery';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { planFile } from '../../services/exports/runRender';
import { findFfmpeg } from '../../services/ffmpeg/findFfmpeg';
import { failAs } from '../../services/files/fileErrors';
import { parsePiece } from '../../services/files/parsePiece';
import { readLimited } from '../../services/files/readLimited';
import { SourceGrants } from '../../services/files/SourceGrants';
import type { ExportQueue } from '../../services/queue/ExportQueue';
import type { Settings } from '../../services/settings/Settings';
import { t } from '../../services/system/language';
import { choosePieceFile } from './documentServices';
import type { OpenDocuments } from './OpenDocuments';
import { resolveNameConflicts, type WantedJob } from './resolveNameConflicts';
import type { Dialogs } from './StudioShell';

interface Member {
  readonly piece: Piece;
  readonly fileName: string | null;
  readonly sources: SourceGrants;
}

export function deliveryServices(
  dialogs: Dialogs,
  documents: OpenDocuments,
  exports: ExportQueue,
  settings: Settings,
): Pick<ExportServices, 'startDelivery' | 'chooseBatchPiece' | 'readBatchPiece' | 'readBatchSource' | 'findFfmpeg'> {
  const chosenFiles = new Map<string, { file: string; sources: SourceGrants }>();
  let lastFolder: string | undefined;

  function chosenAs(handle: string): { file: string; sources: SourceGrants } {
    const chosen = chosenFiles.get(handle);
    if (!chosen) throw new Error('That piece was not chosen.');
    return chosen;
  }

  async function readChosen(handle: string): Promise<Member> {
    const { file, sources } = chosenAs(handle);
    const piece = await readLimited(file, LIMITS.fileBytes)
      .then(parsePiece)
      .catch(failAs(t('Cannot use {file}', { file })));
    sources.addNamed(piece, path.dirname(file));
    await documents.outsideFiles.ask(file, sources);
    return { piece, fileName: path.basename(file), sources };
  }

  return {
    async startDelivery({ handle, text, delivery, others, range, allowMissing }) {
      const document = documents.get(handle);
      const open = { piece: parsePiece(text), fileName: document.describe().fileName, sources: document.sources };
      const members = [open, ...(await Promise.all(others.map(readChosen)))];
      const files = expandDelivery(members.map((member) => ({ ...member, delivery })));
      if (!files) throw new Error(t('A delivery can have {limit} files at most.', { limit: DELIVERY_LIMITS.files }));
      const [layout] = allowMissing ? [] : members.flatMap((member) => lackingLayouts({ ...member, delivery }));
      if (layout !== undefined) throw new Error(t('the piece has no layout "{layout}"', { layout }));
      const [fault] = allowMissing ? [] : deliveryFaults(delivery, t);
      if (fault) throw new Error(fault.message);
      const { ffmpeg, usesFarm, ...remembered } = await settings.read();
      const farm = usesFarm ? remembered.farm : undefined;
      if (!farm && files.some(({ format }) => FORMATS[format].needsFfmpeg)) await findFfmpeg(ffmpeg);

      const title = t('Choose the folder for the delivery');
      const folder = await dialogs.chooseFile({ mode: 'folder', title, folder: lastFolder ?? documents.folder });
      if (folder === null) return null;
      lastFolder = folder;
      const wanted = files.map((file): WantedJob => {
        const { piece, fileName, sources } = members[file.order];
        const part = file.order === 0 ? range : undefined;
        return {
          output: path.join(folder, file.name),
          at: (output) => ({
            ...planFile(piece, file, output, { ...part, allowMissing }),
            name: fileName ?? '',
            sources,
            farm,
          }),
        };
      });

      const jobs = await resolveNameConflicts(dialogs, wanted, exports.pendingOutputs);
      return jobs?.length ? exports.addBatch(jobs) : null;
    },

    async chooseBatchPiece() {
      const file = await choosePieceFile(dialogs, t('Add a piece to the delivery'), documents.folder);
      if (file === null) return null;
      const handle = [...chosenFiles].find(([, each]) => each.file === file)?.[0] ?? randomUUID();
      chosenFiles.set(handle, { file, sources: new SourceGrants() });
      const { piece, fileName } = await readChosen(handle);
      const { title, seed, width, height, layouts } = piece;
      return { handle, fileName, piece: { title, seed, width, height, layouts } };
    },

    readBatchPiece: async (handle) => writePiece((await readChosen(handle)).piece),
    readBatchSource: async (handle, source) => chosenAs(handle).sources.read(source),

    async findFfmpeg(step) {
      if (step === 'reset') await settings.change(() => ({ ffmpeg: undefined }));
      if (step === 'choose') {
        const file = await dialogs.chooseFile({ mode: 'open', title: t('Choose ffmpeg'), folder: documents.folder });
        if (file !== null) await settings.change(() => ({ ffmpeg: file }));
      }
      const { ffmpeg } = await settings.read();
      const isChosen = ffmpeg !== undefined;
      return findFfmpeg(ffmpeg).then(
        (program) => ({ program, isChosen }),
        ({ message }: Error) => ({ problem: message, isChosen }),
      );
    },
  };
}
