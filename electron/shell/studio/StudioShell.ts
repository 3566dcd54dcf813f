import type { FileRequest, Menu, Question, Remote, StudioEvents } from '@moyun/core/bridge';
import type { PageOpener } from '../../services/pages/renderPage';
import { t } from '../../services/system/language';

export interface Dialogs {
  /** Whether a save dialog itself asks before it gives the name of an existing file. */
  readonly confirmsReplacing: boolean;
  chooseFile(request: FileRequest): Promise<string | null>;
  /** Gives the index of the button. */
  ask(question: Question): Promise<number>;
}

export type Notify = <Name extends keyof StudioEvents>(name: Name, ...args: Parameters<StudioEvents[Name]>) => void;

/** All that differs between Electron and a browser, as the studio's services see it. */
export interface StudioShell {
  readonly name: 'electron' | 'browser';
  readonly dialogs: Dialogs;
  readonly openRenderPage: PageOpener;
  readonly notify: Notify;
  /** The paths of what the user last dropped on the window, where the shell can know them. */
  droppedFiles(): readonly string[];
  showDocumentState(state: { title: string; unsaved: boolean; file: string | null }): void;
  setMenus(menus: readonly Menu[]): void;
  /** On the taskbar, from 0 to 1. Undefined takes it away. */
  showProgress(progress: number | undefined): void;
  /** Gives the way to let the machine sleep again. */
  keepAwake(): () => void;
  /** Shows a file in the system's file manager. */
  reveal(file: string): Promise<void>;
  close(): void;
}

/** Tells whichever page is connected at the time. One that has gone needs to hear nothing. */
export function createNotifier(page: () => Remote<StudioEvents>): Notify {
  return (name, ...args) => void (Reflect.apply(page()[name], undefined, args) as Promise<void>).catch(() => {});
}

export const MAX_LISTED_LINES = 12;

/** For a question's detail. A name cannot begin a line of its own, or turn its letters round. */
export function listLines(lines: readonly string[], limit = MAX_LISTED_LINES): string {
  const shown = lines.slice(0, limit).map((line) => line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD'));
  const count = lines.length - shown.length;
  return [...shown, ...(count ? [t('and {count} more', { count })] : [])].join('\n');
}

export async function confirm(dialogs: Dialogs, message: string, detail: string, button: string): Promise<boolean> {
  return (await dialogs.ask({ message, detail, buttons: [button, t('Cancel')] })) === 0;
}
