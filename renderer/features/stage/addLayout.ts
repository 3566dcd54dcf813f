import { arrangeForLayout, type Piece, setLayout } from '@moyun/core';
import type { SuggestedLayout } from '@moyun/core/delivery';
import { edit } from '../../base/document/documentStore';
import { bakery } from '../../base/sources/sources';
import { showLayout } from './stageStore';

/** A usual layout is as fine as the piece is, and its marks are drawn into it. */
export function withLayout(piece: Piece, frame: SuggestedLayout): Piece {
  const scale = Math.min(piece.width, piece.height) / Math.min(frame.width, frame.height);
  const [width, height] = [frame.width, frame.height].map((side) => 2 * Math.round((scale * side) / 2));
  return arrangeForLayout(setLayout(piece, frame.layout, { width, height }), frame.layout, bakery.sources);
}

export function addLayout(frame: SuggestedLayout): void {
  edit((piece) => withLayout(piece, frame));
  showLayout(frame.layout);
}
