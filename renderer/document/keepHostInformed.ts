import { host } from '../app/host';
import { hasPiece, isUnsaved, useDocument } from './documentStore';

/** The host titles the window, watches the open piece's files, and must know whether closing would lose anything. */
export function keepHostInformed(): void {
  let told = '';
  const tell = (): void => {
    const { file, piece } = useDocument.getState();
    const unsaved = isUnsaved() || document.querySelector('[data-typing]') !== null;
    const state = { handle: file.handle, title: piece.title, unsaved };
    const news = JSON.stringify([state, file.fileName]);
    if (hasPiece() && news !== told) void host.showDocumentState(state);
    told = news;
  };
  useDocument.subscribe(tell);
  // Text that is typed but not yet entered would be lost too. A field says so once it has handled the event.
  for (const name of ['input', 'keyup', 'focusout']) window.addEventListener(name, () => setTimeout(tell));
}
