import type { FileRequest, Menu, Question, StudioEvents } from '@moyun/core/bridge';
import type { PageOpener } from '../exports/renderPage';

export interface Dialogs {
  /** Whether a save dialog itself asks before it gives the name of an existing file. */
  readonly confirmsReplacing: boolean;
  chooseFile(request: FileRequest): Promise<string | null>;
  /** Gives the index of the button. */
  ask(question: Question): Promise<number>;
}

/** All that differs between Electron and a browser, as the studio's services see it. */
export interface StudioShell {
  readonly name: 'electron' | 'browser';
  readonly dialogs: Dialogs;
  readonly openRenderPage: PageOpener;
  readonly showExports: StudioEvents['exportsChanged'];
  showDocumentState(state: { title: string; unsaved: boolean }): void;
  setMenus(menus: readonly Menu[]): void;
  close(): void;
}
