import { z } from 'zod';

export interface FileRequest {
  readonly mode: 'open' | 'save' | 'folder';
  readonly title: string;
  /** Where the dialog starts. */
  readonly folder: string;
  readonly suggestedName?: string;
  /** What is listed, by extensions without their dots. With none, any file opens, and a saved name is a folder's. */
  readonly filter?: { readonly name: string; readonly extensions: readonly string[] };
}

export interface Question {
  readonly message: string;
  readonly detail: string;
  /** The last is what Escape means. */
  readonly buttons: readonly string[];
  /** What Enter means: the first, unless given. */
  readonly defaultButton?: number;
}

export interface FolderListing {
  readonly folder: string;
  /** Null at the root. */
  readonly parent: string | null;
  readonly entries: readonly { readonly name: string; readonly isFolder: boolean }[];
}

/** A browser has no native dialogs that yield a path, so there the host has the page show these. */
export interface PageDialogs {
  /** The name may be a path, absolute or from the folder. */
  pickFile(request: FileRequest): Promise<{ folder: string; name: string } | null>;
  /** Gives the index of the button. */
  ask(question: Question): Promise<number>;
}

const path = z.string().max(4096);

export const PICKER_ARGUMENTS = { listFolder: z.tuple([path, path]), makeFolder: z.tuple([path, path]) };

/** Offered in the browser shell alone, and only while its picker is open. */
export interface PickerServices {
  /** Null when `name`, taken from `folder`, is no folder. */
  listFolder(folder: string, name: string): Promise<FolderListing | null>;
  /** Not while a file is being chosen to open. */
  makeFolder(folder: string, name: string): Promise<void>;
}
