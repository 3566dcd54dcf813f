import { findBeat, type Piece, relinkSource, resourcesOf, type SourceKind, Sources, type SourceUse } from '@moyun/core';
import { checkSources, type SourceProblem } from '@moyun/core/picture';
import { create } from 'zustand';
import { createBakery } from '../baking/createBakery';
import { currentPiece, edit, useDocument } from '../document/documentStore';
import { inFileTurn } from '../document/fileTurn';
import { beatName, shotName } from '../document/names';
import { host } from '../host/host';
import { t } from '../i18n/translate';
import { clearNotice, reportFailure, showNotice } from '../notices/notices';

const CHECK_DELAY_MS = 250;

export interface FileProblem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly use?: SourceUse;
}

/** One cache of bakes serves the stage and every thumbnail. */
export const bakery = createBakery();

/** The open piece's files, and what is wrong with them. `decodings` grows when a mark on the stage has learnt its shape. */
export const useSources = create<{ sources: Sources; decodings: number; problems: readonly FileProblem[] }>(() => ({
  sources: bakery.sources,
  decodings: 0,
  problems: [],
}));

const problemLists = new Map<string, readonly FileProblem[]>();

function setSources(sources: Sources): void {
  bakery.sources = sources;
  useSources.setState({ sources });
}

/** Forgets all that was read. */
export function reloadSources(handle = useDocument.getState().file.handle): void {
  setSources(new Sources((path) => host.readSource(handle, path)));
}

export function rereadSources(changed: readonly string[]): void {
  setSources(bakery.sources.rereading(changed));
}

/** Asks for a file, and hands its path to `use` unless the user cancels. */
export function chooseSource(kind: SourceKind, use: (path: string) => void | Promise<void>): Promise<void> {
  return reportFailure('choose', 'The file could not be used', async () => {
    const path = await inFileTurn(() => host.chooseSource(useDocument.getState().file.handle, kind));
    if (path === null) return;
    // It may be a file that was read before, and has since been put back or saved anew.
    rereadSources([path]);
    await use(path);
    clearNotice('choose');
  });
}

/** Makes bytes a file of the open piece, which a save puts beside it. Gives the path to store in the piece. */
export async function importSource(
  kind: SourceKind,
  name: string,
  bytes: Uint8Array,
  folder?: string,
): Promise<string> {
  const { handle } = useDocument.getState().file;
  const path = await inFileTurn(() => host.importSource({ handle, kind, name, folder, bytes }));
  // A read of that name may have failed before.
  await bakery.sources.bytes(path).catch(() => rereadSources([path]));
  return path;
}

export function relink({ source, kind }: SourceUse): Promise<void> {
  return chooseSource(kind, (path) => void edit((piece) => relinkSource(piece, source, path)));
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

/** Checking decodes every picture, so it waits for a change in the words that could name one, or a font. */
function namesIn(piece: Piece): string {
  const words = (params: object): unknown[] => Object.values(params).filter((value) => typeof value === 'string');
  return JSON.stringify([
    piece.shots.map(({ name, beats }) => [name, beats.map((beat) => [beat.id, beat.name, words(beat.params)])]),
    Object.values(resourcesOf(piece, 'puppets')).map(({ parts }) =>
      parts.map(({ states }) => states.map(({ source }) => source)),
    ),
  ]);
}

/** A message names a beat by its id, which the studio shows nowhere. */
function inUsersWords(piece: Piece, problem: SourceProblem): FileProblem {
  const [, shotIndex, , beatIndex] = problem.path as number[];
  const { beat, shot, index } = findBeat(piece, problem.use?.ownerId ?? piece.shots[shotIndex].beats[beatIndex].id)!;
  const place = t('(beat "{beat}" in {shot})', { beat: beatName(beat), shot: shotName({ shot, index }) });
  return { ...problem, message: problem.message.replace(`(beat "${beat.id}")`, () => place) };
}

export function keepSourcesChecked(): void {
  let timer: number | undefined;
  let checked: { names: string; sources: Sources } | undefined;
  const check = async (): Promise<void> => {
    const [piece, { sources }] = [currentPiece(), bakery];
    const names = namesIn(piece);
    if (names === checked?.names && sources === checked.sources) return;
    const turn = (checked = { names, sources });
    const problems = (await checkSources(piece, sources, t)).map((problem) => inUsersWords(piece, problem));
    if (turn === checked) showFileProblems('sources', 'Some pictures or fonts cannot be used', problems);
  };
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void check(), CHECK_DELAY_MS);
  };
  useDocument.subscribe((now, before) => now.piece !== before.piece && checkSoon());
  useSources.subscribe((now, before) => now.sources !== before.sources && checkSoon());
}
