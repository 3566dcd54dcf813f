import { isUntitled, LIMITS } from '@moyun/core';
import { type DocumentServices, type FileRequest, SOURCE_KINDS } from '@moyun/core/bridge';
import path from 'node:path';
import { fileDestination } from '../../services/exports/outputs';
import { failAs } from '../../services/files/fileErrors';
import { parsePiece } from '../../services/files/parsePiece';
import { refuseOver } from '../../services/files/readLimited';
import { nameIn } from '../../services/files/SourceGrants';
import { assertKind, readSourceFile } from '../../services/files/sourceKinds';
import { t } from '../../services/system/language';
import { chooseOutput, fileNameFrom } from './chooseOutput';
import type { LeftSource } from './gatherSources';
import type { OpenDocuments } from './OpenDocuments';
import type { PieceDocument } from './PieceDocument';
import type { PieceList } from './PieceList';
import { confirm, type Dialogs, listLines, type StudioShell } from './StudioShell';

const UNSAVED_ANSWERS = ['save', 'discard', 'cancel'] as const;

const pieceFiles = (): FileRequest['filter'] => ({ name: t('Moyun pieces'), extensions: ['moyun', 'json'] });

export function choosePieceFile(dialogs: Dialogs, title: string, folder: string): Promise<string | null> {
  return dialogs.chooseFile({ mode: 'open', title, folder, filter: pieceFiles() });
}

export function documentServices(shell: StudioShell, documents: OpenDocuments, pieces: PieceList): DocumentServices {
  const { dialogs } = shell;

  async function mayReplace(document: PieceDocument): Promise<boolean> {
    if ((await document.onDisk()) !== 'changed') return true;
    const message = t('“{name}” was changed by another program. Replace it?', { name: path.basename(document.file!) });
    return confirm(dialogs, message, t('Those changes will be lost. Save As keeps both versions.'), t('Replace'));
  }

  function mayLeave(left: readonly LeftSource[]): Promise<boolean> {
    const lines = left.map(({ source, cause, hasNamesake }) => {
      const line = t('{what}: {why}', { what: source, why: cause });
      return hasNamesake ? t('{line}. The file of that name in the folder will be used.', { line }) : line;
    });
    const message = t('These files cannot be copied beside the piece. Save without them?');
    return confirm(dialogs, message, listLines(lines), t('Save Without Them'));
  }

  async function whereToSave(document: PieceDocument, title: string, chooseFile: boolean): Promise<string | null> {
    if (document.file && !chooseFile) return (await mayReplace(document)) ? document.file : null;
    const suggestedName = document.describe().fileName ?? fileNameFrom(title, 'moyun');
    const request = { title: t('Save the piece'), folder: documents.folder, suggestedName, filter: pieceFiles() };
    return chooseOutput(dialogs, request, fileDestination);
  }

  return {
    newDocument: async () => documents.create().describe(),

    async openDocument() {
      const file = await choosePieceFile(dialogs, t('Open a piece'), documents.folder);
      return file === null ? null : documents.open(file);
    },

    async openDropped(name, bytes) {
      const file = shell.droppedFiles().find((each) => path.basename(each) === name);
      if (file) return documents.open(file);
      refuseOver(LIMITS.fileBytes, bytes.length);
      const document = documents.create();
      document.acceptBytes(bytes);
      return { ...document.describe(), bytes };
    },

    async rereadDocument(handle, choice) {
      const document = documents.get(handle);
      const reading = await document.read();
      if (choice === 'take') await documents.askAboutOutside(document);
      return reading;
    },

    async saveDocument({ handle, text, chooseFile, replacedIds = [] }) {
      const document = documents.get(handle);
      const [piece, { file: from }] = [parsePiece(text), document];
      const file = await whereToSave(document, piece.title, chooseFile);
      if (!file) return null;
      const title = isUntitled(piece.title) ? path.parse(file).name : piece.title;
      const renames = await document
        .save({ piece: { ...piece, title }, replacedIds }, file, mayLeave)
        .catch(failAs(t('{file} was not saved, and any older file is unchanged', { file })));
      if (!renames) return null;
      if (from && from !== file && path.dirname(from) === document.folder)
        await documents.outsideFiles.inherit(from, file);
      documents.watchFiles();
      await pieces.note(file);
      return { ...document.describe(), title, renames: [...renames] };
    },

    async showDocumentState({ handle, ...state }) {
      const document = documents.get(handle);
      const isAnother = document !== documents.current;
      shell.showDocumentState({ ...state, file: document.file });
      documents.show(document);
      // At once, since a window with nothing unsaved closes without a word.
      if (!state.unsaved) await document.keepWork(null);
      if (isAnother && document.file) await pieces.note(document.file);
    },

    async askAboutUnsaved(title) {
      const answer = await dialogs.ask({
        message: t('Save the changes to “{title}”?', { title }),
        detail: t('They will be lost otherwise.'),
        buttons: [t('Save'), t('Don’t Save'), t('Cancel')],
      });
      return UNSAVED_ANSWERS[answer] ?? 'cancel';
    },

    readSource: async (handle, source) => documents.get(handle).sources.read(source),

    async chooseSource(handle, kind) {
      const document = documents.get(handle);
      const { name, extensions } = SOURCE_KINDS[kind];
      const filter = { name: t(name), extensions };
      const file = await dialogs.chooseFile({
        mode: 'open',
        title: t('Choose a file'),
        folder: documents.folder,
        filter,
      });
      if (file === null) return null;
      const fail = failAs(t('Cannot use {file}', { file }));
      const bytes = await readSourceFile(file, kind).catch(fail);
      const source = document.folder && nameIn(document.folder, file);
      if (!source) return document.import(path.basename(file), bytes, kind).catch(fail);
      return document.sources.grant(source, bytes, { kind, file }).finally(() => documents.watchFiles());
    },

    async importSource({ handle, kind, name, folder, bytes }) {
      assertKind(name, kind);
      refuseOver(SOURCE_KINDS[kind].limitBytes, bytes.length);
      const { name: bare, ext } = path.parse(name);
      const source = path.posix.join(folder ? fileNameFrom(folder) : '', fileNameFrom(bare, ext.slice(1)));
      return documents
        .get(handle)
        .import(source, bytes, kind)
        .catch(failAs(t('Cannot use {file}', { file: name })));
    },

    keepWork: async (handle, work) =>
      documents
        .get(handle)
        .keepWork(work)
        .catch(failAs(t('Cannot write to the recovery folder'))),
    recoverWork: (id) => documents.recover(id),

    async discardWork(id) {
      const isSure = await confirm(
        dialogs,
        t('Discard the unsaved work?'),
        t('It cannot be recovered afterwards.'),
        t('Discard'),
      );
      if (isSure) await documents.discard(id);
      return isSure;
    },
  };
}
