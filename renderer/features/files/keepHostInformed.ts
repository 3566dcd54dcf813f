import { hasPiece, isUnsaved, useDocument } from '../../base/document/documentStore';
import { shownTitle } from '../../base/document/names';
import { useTyping } from '../../base/document/typing';
import { host } from '../../base/host/host';

/** The host titles the window, watches the open piece's files, and must know whether closing would lose anything. */
export function keepHostInformed(): void {
  let told = '';
  const tell = (): void => {
    const { file, piece } = useDocument.getState();
    const unsaved = isUnsaved() || useTyping.getState().typed !== undefined;
    const state = { handle: file.handle, title: shownTitle(piece, file), unsaved };
    const news = JSON.stringify([state, file.fileName]);
    if (hasPiece() && news !== told) void host.showDocumentState(state);
    told = news;
  };
  useDocument.subscribe(tell);
  // A field withdraws its text and offers it again at each render, and the host need not hear of the gap.
  useTyping.subscribe(() => queueMicrotask(tell));
}
