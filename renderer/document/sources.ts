import { relinkSource, type SourceKind, Sources, type SourceUse } from '@moyun/core';
import { checkSources } from '@moyun/core/picture';
import { create } from 'zustand';
import { host } from '../app/host';
import { createBakery } from '../baking/createBakery';
import { t } from '../i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../notices/notices';
import { currentPiece, edit, useDocument } from './documentStore';

const CHECK_DELAY_MS = 250;

export interface FileProblem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly use?: SourceUse;
}

/** One cache of bakes serves the stage and every thumbnail. */
export const bakery = createBakery();

/** The open piece's files, and what is wrong with them. */
export const useSources = create<{ sources: Sources; problems: readonly FileProblem[] }>(() => ({
  sources: bakery.sources,
  problems: [],
}));

const problemLists = new Map<string, readonly FileProblem[]>();

/** Forgets what was read, so that files are read afresh. */
export function reloadSources(handle = useDocument.getState().file.handle): void {
  bakery.sources = new Sources((path) => host.readSource(handle, path));
  useSources.setState({ sources: bakery.sources });
}

/** Asks for a file, and hands its path to `use` unless the user cancels. */
export function chooseSource(kind: SourceKind, use: (path: string) => void | Promise<void>): Promise<void> {
  return reportFailure('choose', 'The file could not be used', async () => {
    const path = await host.chooseSource(useDocument.getState().file.handle, kind);
    if (path === null) return;
    // A failed read is remembered, and this may be the very file that was missing.
    await bakery.sources.bytes(path).catch(() => reloadSources());
    await use(path);
    clearNotice('choose');
  });
}

function relink({ source, kind }: SourceUse): Promise<void> {
  return chooseSource(kind, (path) => {
    if (!edit((piece) => relinkSource(piece, source, path))) reloadSources();
  });
}

/** Lists files that are at fault, each with a way to relink it; with none, takes the list down. */
export function showFileProblems(id: string, title: string, problems: readonly FileProblem[]): void {
  problemLists.set(id, problems);
  useSources.setState({ problems: [...problemLists.values()].flat() });
  if (!problems.length) return clearNotice(id);
  const lines = problems.map(({ message, use }) => ({
    text: message,
    action: use && { label: t('Relink…'), run: () => void relink(use) },
  }));
  const severity = problems.some((problem) => problem.severity === 'error') ? 'error' : 'warning';
  showNotice({ id, severity, title: t(title), lines, lasting: true });
}

export function keepSourcesChecked(): void {
  let timer: number | undefined;
  const check = async (): Promise<void> => {
    const [piece, { sources }] = [currentPiece(), bakery];
    const problems = await checkSources(piece, sources);
    if (piece.shots !== currentPiece().shots || sources !== bakery.sources) return;
    showFileProblems('sources', 'Some pictures or fonts cannot be used', problems);
  };
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void check(), CHECK_DELAY_MS);
  };
  useDocument.subscribe((now, before) => now.piece.shots !== before.piece.shots && checkSoon());
  useSources.subscribe((now, before) => now.sources !== before.sources && checkSoon());
}
