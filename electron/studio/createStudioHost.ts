import { EXPORT_FORMATS, type OpenedDocument, type StudioServices } from '@moyun/core/bridge';
import { homedir } from 'node:os';
import path from 'node:path';
import { EXAMPLES_FOLDER, FIRST_EXAMPLE } from '../appPaths';
import { ExportQueue } from '../exports/ExportQueue';
import { fileDestination } from '../exports/outputs';
import { planRender } from '../exports/runRender';
import { failAs } from '../files/fileErrors';
import { isInside } from '../files/isInside';
import { writeAtomically } from '../files/PendingFile';
import { realSource, SOURCE_KINDS } from '../files/sourceKinds';
import { chooseOutput, fileNameFrom } from './chooseOutput';
import { parsePiece, PieceDocument } from './PieceDocument';
import type { StudioShell } from './StudioShell';

const PIECE_FILES = { name: 'Moyun pieces', extensions: ['moyun', 'json'] };
const UNSAVED_ANSWERS = ['save', 'discard', 'cancel'] as const;

export interface StudioHost {
  readonly services: StudioServices;
  readonly exports: ExportQueue;
}

/** The studio's services, the same in both shells. `firstFile` is the piece named at launch. */
export function createStudioHost(shell: StudioShell, firstFile = FIRST_EXAMPLE): StudioHost {
  const { dialogs } = shell;
  const documents = new Map<string, PieceDocument>();
  const exports = new ExportQueue(shell.openRenderPage, shell.showExports);
  // An app started from a launcher has the root for its working folder.
  let recentFolder = process.cwd() === path.parse(process.cwd()).root ? homedir() : process.cwd();
  /** What a page that is reloaded starts with. */
  let recentFile = firstFile;

  function documentOf(handle: string): PieceDocument {
    const document = documents.get(handle);
    if (!document) throw new Error('That piece is not open.');
    return document;
  }

  async function open(file: string): Promise<OpenedDocument> {
    const { document, bytes } = await PieceDocument.open(file);
    if (isInside(EXAMPLES_FOLDER, file)) document.file = null;
    documents.set(document.handle, document);
    recentFolder = document.folder ?? recentFolder;
    recentFile = file;
    return { ...document.describe(), bytes };
  }

  const services: StudioServices = {
    start: async () => ({ shell: shell.name, document: await open(recentFile) }),

    async newDocument() {
      const document = new PieceDocument();
      documents.set(document.handle, document);
      return document.describe();
    },

    async openDocument() {
      const request = { mode: 'open', title: 'Open a piece', folder: recentFolder, filter: PIECE_FILES } as const;
      const file = await dialogs.chooseFile(request);
      return file === null ? null : open(file);
    },

    async saveDocument({ handle, text, suggestedName, chooseFile }) {
      const document = documentOf(handle);
      const request = {
        title: 'Save the piece',
        folder: document.folder ?? recentFolder,
        suggestedName: document.describe().fileName ?? fileNameFrom(suggestedName, 'moyun'),
        filter: PIECE_FILES,
      };
      const file = (!chooseFile && document.file) || (await chooseOutput(dialogs, request, fileDestination));
      if (!file) return null;
      await document.save(text, file).catch(failAs(`${file} was not saved, and any older file is unchanged`));
      recentFolder = path.dirname(file);
      recentFile = file;
      return document.describe();
    },

    async askAboutUnsaved(title) {
      const answer = await dialogs.ask({
        message: `Save the changes to “${title}”?`,
        detail: 'They will be lost otherwise.',
        buttons: ['Save', 'Don’t Save', 'Cancel'],
      });
      return UNSAVED_ANSWERS[answer] ?? 'cancel';
    },

    async closeWindow() {
      const question = {
        message: 'Stop exporting and close?',
        detail: 'An export has not finished. Nothing of it will be kept.',
        buttons: ['Stop and Close', 'Cancel'],
      };
      if (exports.isBusy && (await dialogs.ask(question)) !== 0) return;
      await exports.cancelAll();
      shell.close();
    },

    readSource: async (handle, source) => documentOf(handle).sources.read(source),

    async chooseSource(handle, kind) {
      const { sources, folder } = documentOf(handle);
      const { name, extensions } = SOURCE_KINDS[kind];
      const request = { title: 'Choose a file', folder: folder ?? recentFolder, filter: { name, extensions } };
      const file = await dialogs.chooseFile({ ...request, mode: 'open' });
      if (file === null) return null;
      await realSource(file, kind).catch(failAs(`Cannot use ${file}`));
      return sources.grant(file, kind, folder);
    },

    async startExport({ handle, text, suggestedName, format, stem }) {
      const document = documentOf(handle);
      const piece = parsePiece(text);
      const plan = (file: string): ReturnType<typeof planRender> => planRender(piece, format, file, { stem });
      const isFolder = format === 'png';
      const request = {
        title: `Export: ${EXPORT_FORMATS[format]}`,
        folder: document.folder ?? recentFolder,
        suggestedName: fileNameFrom(suggestedName, isFolder ? undefined : format),
        filter: isFolder ? undefined : { name: EXPORT_FORMATS[format], extensions: [format] },
      };
      const output = await chooseOutput(dialogs, request, (file) => plan(file).destination);
      if (output === null) return null;
      return exports.add({ ...plan(output), name: document.describe().fileName ?? '', sources: document.sources });
    },

    async savePicture({ handle, suggestedName, format, bytes }) {
      const request = {
        title: 'Save the picture',
        folder: documentOf(handle).folder ?? recentFolder,
        suggestedName: fileNameFrom(suggestedName, format),
        filter: { name: format.toUpperCase(), extensions: [format] },
      };
      const file = await chooseOutput(dialogs, request, fileDestination);
      if (file) await writeAtomically(file, bytes).catch(failAs(`${file} was not saved`));
      return file;
    },

    cancelExport: async (id) => exports.cancel(id),
    showDocumentState: async (state) => shell.showDocumentState(state),
    setMenus: async (menus) => shell.setMenus(menus),
  };
  return { services, exports };
}
