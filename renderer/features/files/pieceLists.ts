import type { PieceLists } from '@moyun/core/bridge';
import { create } from 'zustand';
import { fileName as lastPart } from '../../base/document/names';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { openListed } from './files';

/** The host keeps the lists; this mirrors them. */
export const usePieceLists = create<PieceLists>(() => ({ examples: [], recent: [] }));

/** One for each recent piece, and a last that forgets them. Pieces of one name are told apart by their folders. */
export function recentCommands(): { id: string; label: string; run(): unknown }[] {
  const { recent } = usePieceLists.getState();
  const opening = recent.map(({ id, fileName, folder }) => ({
    id,
    label:
      recent.filter((other) => other.fileName === fileName).length > 1 ? `${fileName} — ${lastPart(folder)}` : fileName,
    run: () => openListed(id),
  }));
  const clearing = { id: 'clearRecent', label: t('Clear the List'), run: () => host.forgetRecent(null) };
  return recent.length ? [...opening, clearing] : [];
}

/** Says whether the id was one of theirs. */
export function runRecentCommand(id: string): boolean {
  const command = recentCommands().find((each) => each.id === id);
  command?.run();
  return command !== undefined;
}
