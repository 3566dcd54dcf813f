import { frameTime, type Piece, pieceDuration } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { pieceFrames } from '../exports/runRender';
import { Refusal } from './exits';
import type { FrameSpan, Size } from './flagValues';

export interface PictureFlags {
  readonly size?: Size;
  readonly layout?: string;
  readonly seed?: number;
  readonly fps?: number;
  readonly pass: string;
}

export interface RangeFlags {
  readonly from?: number;
  readonly to?: number;
  readonly frames?: FrameSpan;
}

/** Allows for rounding in the sum of the shots. */
const SLACK_SECONDS = 1e-6;

export function withFlags(piece: Piece, { seed = piece.seed, fps = piece.fps }: PictureFlags): Piece {
  return { ...piece, seed, fps };
}

export function frameOf(
  piece: Piece,
  { size, layout, pass }: PictureFlags,
): Pick<RenderTask, 'width' | 'height' | 'layout'> {
  if (pass !== 'picture') throw new Refusal(`this release renders only the picture pass, not ${pass}`);
  const layouts = new Map(Object.entries(piece.layouts ?? {}));
  if (layout !== undefined && !layouts.has(layout)) {
    const known = layouts.size ? `it has ${[...layouts.keys()].join(', ')}` : 'it has none';
    throw new Refusal(`the piece has no layout "${layout}"; ${known}`);
  }
  const { width, height } = size ?? (layout === undefined ? piece : layouts.get(layout)!);
  return { width, height, layout };
}

export function refuseIfPastEnd(piece: Piece, flag: string, seconds: number): void {
  const end = pieceDuration(piece);
  if (seconds > end + SLACK_SECONDS) {
    throw new Refusal(`${flag} ${seconds} is past the end of the piece, at ${Number(end.toFixed(6))} s`);
  }
}

/** Times go to the nearest frame, and `to` is not included, so ranges that meet share no frame and miss none. */
export function rangeOf(
  piece: Piece,
  { from = 0, to, frames }: RangeFlags,
): Pick<RenderTask, 'firstFrame' | 'frameCount'> {
  const total = pieceFrames(piece);
  if (frames) {
    if (frames.last >= total)
      throw new Refusal(`--frames goes past the last frame of the piece, which is ${total - 1}`);
    return { firstFrame: frames.first, frameCount: frames.last - frames.first + 1 };
  }
  refuseIfPastEnd(piece, '--from', from);
  refuseIfPastEnd(piece, '--to', to ?? 0);
  const nearest = (seconds: number): number => Math.min(total, Math.round(seconds / frameTime(1, piece.fps)));
  const firstFrame = nearest(from);
  const frameCount = (to === undefined ? total : nearest(to)) - firstFrame;
  if (frameCount < 1)
    throw new Refusal(`there is no frame from ${from} s to ${to === undefined ? 'the end' : `${to} s`}`);
  return { firstFrame, frameCount };
}
