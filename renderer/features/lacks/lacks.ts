import type { Piece, Sources } from '@moyun/core';
import { checkSources } from '@moyun/core/picture';
import { type PictureScope, preflight, type Scope, withoutUnusable } from '@moyun/core/preflight';
import { create } from 'zustand';
import { currentPiece, settle } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { scorer } from '../../base/mix/score';
import type { NoticeAction } from '../../base/notices/notices';
import { useSources } from '../../base/sources/sources';
import { describeLack, type LackLine, fixesFor } from './describeLack';

interface LacksQuestion {
  readonly lines: readonly LackLine[];
  readonly answer: (choice: 'export' | 'cancel' | NoticeAction) => void;
}

/** Each mend is tried on the whole piece before it is offered. Later lines get theirs as they move up. */
const MOST_MENDED = 30;

export const useLacks = create<{ question?: LacksQuestion }>(() => ({}));

/** What some exports of the open piece would lack, with the ways to mend each. */
export async function listLacks(scopes: readonly Scope[]): Promise<LackLine[]> {
  const [piece, { sources }] = [currentPiece(), useSources.getState()];
  const lacks = await preflight(piece, scopes, { sources, scorer, t });
  return lacks.map((lack, index) => ({
    ...describeLack(piece, lack),
    mends: index < MOST_MENDED ? fixesFor(piece, lack) : [],
  }));
}

/** The same for a piece that is not open, and so cannot be mended here. */
export async function listLacksOf(piece: Piece, sources: Sources, scopes: readonly Scope[]): Promise<LackLine[]> {
  const lacks = await preflight(piece, scopes, { sources, scorer, t });
  return lacks.map((lack) => describeLack(piece, lack));
}

/** Asks until nothing is lacking, or the user agrees to do without. Undefined if they give up the export. */
export async function askAboutLacks(list: () => Promise<LackLine[]>): Promise<{ allowMissing: boolean } | undefined> {
  settle();
  for (let lines = await list(); lines.length; lines = await list()) {
    const choice = await new Promise<Parameters<LacksQuestion['answer']>[0]>((answer) =>
      useLacks.setState({ question: { lines, answer } }),
    );
    useLacks.setState({ question: undefined });
    if (choice === 'cancel') return undefined;
    if (choice === 'export') return { allowMissing: true };
    await choice.run();
  }
  return { allowMissing: false };
}

/** For a picture that the studio draws itself: asks, and gives the open piece as it can be drawn. */
export async function pieceToDraw(picture: PictureScope): Promise<Piece | undefined> {
  const agreed = await askAboutLacks(() => listLacks([{ picture }]));
  const piece = currentPiece();
  if (!agreed?.allowMissing) return agreed && piece;
  return withoutUnusable(piece, await checkSources(piece, useSources.getState().sources, t), picture.layout);
}
