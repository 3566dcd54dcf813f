import { frameTime, hasLayout, type Piece, pieceDuration } from '@moyun/core';
import type { FrameRange } from '@moyun/core/bridge';
import { framesOf } from '@moyun/core/delivery';
import { pieceFrames } from '../services/exports/runRender';
import { UsageError, whatItHas } from './exits';
import type { FrameSpan } from './flagValues';

export interface RangeFlags {
  readonly from?: number;
  readonly to?: number;
  readonly frames?: FrameSpan;
}

/** Allows for rounding in the sum of the shots. */
const SLACK_SECONDS = 1e-6;

/** Null is the piece's own frame. Its layouts' names come before `main`, `all` and the commas of a list. */
export function layoutsNamed(piece: Piece, text: string): (string | null)[] {
  if (hasLayout(piece, text)) return [text];
  if (text.includes(',')) return text.split(',').flatMap((name) => layoutsNamed(piece, name.trim()));
  if (text === 'main') return [null];
  if (text === 'all') return framesOf(piece).map(({ layout }) => layout);
  throw new UsageError(`the piece has no layout "${text}"; ${whatItHas(Object.keys(piece.layouts ?? {}))}`);
}

export function refuseIfPastEnd(piece: Piece, flag: string, seconds: number): void {
  const end = pieceDuration(piece);
  if (seconds > end + SLACK_SECONDS) {
    throw new UsageError(`${flag} ${seconds} is past the end of the piece, at ${Number(end.toFixed(6))} s`);
  }
}

/** Times go to the nearest frame, and `to` is not included, so ranges that meet share no frame and miss none. */
export function rangeOf(piece: Piece, { from = 0, to, frames }: RangeFlags): FrameRange {
  const total = pieceFrames(piece);
  if (frames) {
    if (frames.last >= total)
      throw new UsageError(`--frames goes past the last frame of the piece, which is ${total - 1}`);
    return { firstFrame: frames.first, frameCount: frames.last - frames.first + 1 };
  }
  refuseIfPastEnd(piece, '--from', from);
  refuseIfPastEnd(piece, '--to', to ?? 0);
  const nearest = (seconds: number): number => Math.min(total, Math.round(seconds / frameTime(1, piece.fps)));
  const firstFrame = nearest(from);
  const frameCount = (to === undefined ? total : nearest(to)) - firstFrame;
  if (frameCount < 1)
    throw new UsageError(`there is no frame from ${from} s to ${to === undefined ? 'the end' : `${to} s`}`);
  return { firstFrame, frameCount };
}
