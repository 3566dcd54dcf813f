import { z } from 'zod';
import { bytes, handle, label, pieceText, type Services } from './services';
import { sourceKindSchema } from './sourceKinds';

export const DOCUMENT_ARGUMENTS = {
  newDocument: z.tuple([]),
  openDocument: z.tuple([]),
  openDropped: z.tuple([label, bytes]),
  rereadDocument: z.tuple([handle, z.enum(['take', 'overrule'])]),
  saveDocument: z.tuple([
    z.object({ handle, text: pieceText, chooseFile: z.boolean(), replacedIds: z.array(label).optional() }),
  ]),
  showDocumentState: z.tuple([z.object({ handle, title: label, unsaved: z.boolean() })]),
  askAboutUnsaved: z.tuple([label]),
  readSource: z.tuple([handle, z.string().max(2000)]),
  chooseSource: z.tuple([handle, sourceKindSchema]),
  importSource: z.tuple([z.object({ handle, kind: sourceKindSchema, name: label, folder: label.optional(), bytes })]),
  keepWork: z.tuple([handle, z.object({ title: label, text: pieceText }).nullable()]),
  recoverWork: z.tuple([handle]),
  discardWork: z.tuple([handle]),
};

export interface DocumentFile {
  readonly handle: string;
  /** For display only. Null until a new piece, or a shipped example, is first saved. */
  readonly fileName: string | null;
}

export interface OpenedDocument extends DocumentFile {
  /** The page reads these with `readPiece`, and shows its problems. Empty for work that has no file. */
  readonly bytes: Uint8Array;
  /** After a crash: the text of the piece as it last stood. */
  readonly work?: string;
}

/** Old and new names of sources. The page changes them all at once, in the piece and in every undo step. */
export type SourceRenames = readonly (readonly [from: string, to: string])[];

export interface DocumentReading {
  readonly bytes: Uint8Array;
  /** Of the page's sources whose names mean other files in these bytes. */
  readonly renames: SourceRenames;
}

export interface SavedDocument extends DocumentFile {
  /** As it was saved: an untitled piece takes the name of its file. */
  readonly title: string;
  readonly renames: SourceRenames;
}

/** How a file compares with the version that the studio last read or wrote. */
export type DiskState = 'same' | 'changed' | 'gone';

/** What a studio that did not close properly left unsaved. */
export interface LeftWork {
  readonly id: string;
  readonly title: string;
  readonly fileName: string | null;
  /** Milliseconds since 1970. */
  readonly keptAt: number;
}

export type DocumentServices = Services<
  typeof DOCUMENT_ARGUMENTS,
  {
    newDocument: DocumentFile;
    openDocument: OpenedDocument | null;
    /** Where the shell saw which file was dropped, that file is opened; otherwise a copy with no file. */
    openDropped: OpenedDocument;
    /** The file as it is now, which the user takes or overrules. Either way, a save no longer asks about it. */
    rereadDocument: DocumentReading;
    /** Asks where, if told to or if the document has no file yet. The file's comments stay, but for `replacedIds`. */
    saveDocument: SavedDocument | null;
    /** Naming another document gives up the unsaved work of the one before. */
    showDocumentState: void;
    askAboutUnsaved: 'save' | 'discard' | 'cancel';
    /** Only what the opened file names in its folder, or the user allowed, chose or dropped. */
    readSource: Uint8Array;
    /** The path to store in the piece. */
    chooseSource: string | null;
    /** The same, for a dropped file. A save puts it in `folder`, if one is named, beside the piece. */
    importSource: string;
    /** Keeps unsaved work against a crash. Null says that there is none. */
    keepWork: void;
    recoverWork: OpenedDocument;
    /** Asks first, and says whether the work is gone. */
    discardWork: boolean;
  }
>;

export function windowTitle(title: string, unsaved: boolean): string {
  return title ? `${unsaved ? '• ' : ''}${title} — Moyun` : 'Moyun';
}
