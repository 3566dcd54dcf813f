import { z } from 'zod';
import { LIMITS } from '../piece/limits';

/** The page never sees a path that it could hand back: a handle stands for a file that the user chose. */
const handle = z.string().max(100);
const pieceText = z.string().max(LIMITS.fileBytes);
const label = z.string().max(1000);

export const EXPORT_FORMATS = { mp4: 'Film (MP4)', wav: 'Sound (WAV)', png: 'Frames (PNG folder)' } as const;
export type ExportFormat = keyof typeof EXPORT_FORMATS;

const menuItem = z.object({
  command: label,
  label,
  /** In Electron's notation. Menus only show it: the page handles the keys, so a command never runs twice. */
  accelerator: label.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
const menu = z.object({ id: label, label, items: z.array(z.union([menuItem, z.literal('separator')])).max(100) });
export type Menu = z.infer<typeof menu>;

/** The arguments of each service, checked on the privileged side before it runs. */
export const STUDIO_ARGUMENTS = {
  start: z.tuple([]),
  newDocument: z.tuple([]),
  openDocument: z.tuple([]),
  saveDocument: z.tuple([z.object({ handle, text: pieceText, suggestedName: label, chooseFile: z.boolean() })]),
  showDocumentState: z.tuple([z.object({ title: label, unsaved: z.boolean() })]),
  askAboutUnsaved: z.tuple([label]),
  closeWindow: z.tuple([]),
  readSource: z.tuple([handle, z.string().max(2000)]),
  chooseSource: z.tuple([handle, z.enum(['picture', 'svg', 'font', 'sound'])]),
  startExport: z.tuple([
    z.object({
      handle,
      text: pieceText,
      suggestedName: label,
      format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
      /** For WAV: one stem of the mix in place of the whole. */
      stem: z.enum(['melody', 'textures', 'imported']).optional(),
    }),
  ]),
  cancelExport: z.tuple([handle]),
  savePicture: z.tuple([
    z.object({ handle, suggestedName: label, format: z.enum(['png', 'pdf']), bytes: z.instanceof(Uint8Array) }),
  ]),
  setMenus: z.tuple([z.array(menu).max(20)]),
};

export interface DocumentFile {
  readonly handle: string;
  /** For display only. Null until a new piece, or a shipped example, is first saved. */
  readonly fileName: string | null;
}

export interface OpenedDocument extends DocumentFile {
  /** The page reads these with `readPiece`, and shows its problems. */
  readonly bytes: Uint8Array;
}

export interface ExportJob {
  readonly id: string;
  /** Where it goes, for display. */
  readonly output: string;
  readonly state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  /** From 0 to 1. */
  readonly progress: number;
  /** Why it failed, or what the user should know of the result. */
  readonly messages: readonly string[];
}

/** Null means that the user cancelled a dialog. A failure rejects with a message that is fit to show. */
interface StudioResults {
  /** The document is the piece named at launch, or else the example. */
  start: { readonly shell: 'electron' | 'browser'; readonly document: OpenedDocument };
  newDocument: DocumentFile;
  openDocument: OpenedDocument | null;
  /** Asks where, if told to or if the document has no file yet. */
  saveDocument: DocumentFile | null;
  showDocumentState: void;
  askAboutUnsaved: 'save' | 'discard' | 'cancel';
  closeWindow: void;
  /** Only what the opened file names, or `chooseSource` returned. */
  readSource: Uint8Array;
  /** The path to store in the piece. */
  chooseSource: string | null;
  /** Asks where, then queues the piece as it is now. Gives the job's id. */
  startExport: string | null;
  cancelExport: void;
  /** Asks where, then writes what the page has made. Gives the path, for display. */
  savePicture: string | null;
  setMenus: void;
}

/** What the studio page may ask of its host. */
export type StudioServices = {
  [Name in keyof typeof STUDIO_ARGUMENTS]: (
    ...args: z.infer<(typeof STUDIO_ARGUMENTS)[Name]>
  ) => Promise<StudioResults[Name]>;
};

/** What the host tells the studio page. */
export interface StudioEvents {
  runCommand(command: string): void;
  exportsChanged(jobs: readonly ExportJob[]): void;
  /** The user tried to close a window with unsaved work. The page asks them, then calls `closeWindow`. */
  closeRequested(): void;
}
