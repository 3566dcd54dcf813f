import { createPiece, LIMITS, type Piece } from '@moyun/core';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useDocument } from '../document/documentStore';

/** Every thumbnail follows the look, and working them all out again would hold up the stage. */
const FOLLOWS_AFTER_MS = 300;
const BLANK = createPiece({ shots: [{ duration: LIMITS.seconds }] });

function blankLike({ paper, palette, seed, width, height, resources }: Piece): Piece {
  return { ...BLANK, paper, palette, seed, width, height, resources };
}

const useBlank = create<{ blank: Piece }>(() => ({ blank: blankLike(useDocument.getState().piece) }));
let timer: number | undefined;

function follow(): void {
  const blank = blankLike(useDocument.getState().piece);
  if (!shallow(blank, useBlank.getState().blank)) useBlank.setState({ blank });
}

useDocument.subscribe(({ file, base }, before) => {
  clearTimeout(timer);
  if (file !== before.file) follow();
  else if (!base) timer = window.setTimeout(follow, FOLLOWS_AFTER_MS);
});

/** An empty piece with the open one's paper, colours, textures, shape and seed. It changes a moment after they do. */
export function useBlankPiece(): Piece {
  return useBlank(({ blank }) => blank);
}
