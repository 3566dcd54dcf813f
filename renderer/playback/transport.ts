import { clamp, frameAt, frameCount, frameTime, pieceDuration } from '@moyun/core';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../document/documentStore';
import { MixPlayer } from '../sound/MixPlayer';
import { onFrame, requestFrame } from './frameLoop';

interface TransportState {
  readonly playing: boolean;
  readonly looping: boolean;
  /** Where the playhead last stopped or was put. It stands still in playback, so React may follow it. */
  readonly restingTime: number;
}

export const useTransport = create<TransportState>(() => ({ playing: false, looping: true, restingTime: 0 }));
export const player = new MixPlayer();

const { getState, setState } = useTransport;
let playhead = 0;

function lastFrame(): number {
  const piece = currentPiece();
  return frameCount(pieceDuration(piece), piece.fps) - 1;
}

function onWholeFrame(time: number): number {
  const { fps } = currentPiece();
  return frameTime(clamp(frameAt(time, fps), 0, lastFrame()), fps);
}

function sound(from: number): void {
  player.play(from, getState().looping ? { from: 0, to: pieceDuration(currentPiece()) } : undefined);
}

export const transport = {
  /** The time of the frame on the stage. */
  get time(): number {
    return playhead;
  },

  play(): void {
    if (frameAt(playhead, currentPiece().fps) >= lastFrame()) playhead = 0;
    sound(playhead);
    setState({ playing: true });
    requestFrame();
  },

  pause(): void {
    player.stop();
    setState({ playing: false, restingTime: playhead });
    requestFrame();
  },

  toggle: (): void => (getState().playing ? transport.pause() : transport.play()),

  toggleLoop(): void {
    setState({ looping: !getState().looping });
    if (getState().playing) sound(player.time);
  },

  /** Goes to the nearest frame, and plays on from there if it was playing. */
  seek(time: number): void {
    playhead = onWholeFrame(time + 0.5 / currentPiece().fps);
    if (getState().playing) sound(playhead);
    setState({ restingTime: playhead });
    requestFrame();
  },

  step(frames: number): void {
    const { fps } = currentPiece();
    transport.pause();
    transport.seek(frameTime(frameAt(playhead, fps) + frames, fps));
  },

  /** Brings something to the stage, unless the playhead is between `from` and `to` already, or is moving. */
  reveal(from: number, to: number, bestTime: number): void {
    if (getState().playing || (playhead >= from && playhead < to)) return;
    transport.seek(Math.min(bestTime, to - 1 / currentPiece().fps));
  },
};

// The picture follows the audio clock, so a slow frame is dropped and nothing drifts.
onFrame(() => {
  const { playing, looping } = getState();
  if (!playing) return;
  const heard = player.time;
  playhead = onWholeFrame(heard);
  if (!looping && heard >= pieceDuration(currentPiece())) transport.pause();
  else requestFrame();
});

// The loop's end is moved once a drag is over, so that passing over the playhead does not rewind it.
let loopedSeconds = 0;
useDocument.subscribe(({ piece, base }, before) => {
  const seconds = pieceDuration(piece);
  if (!getState().playing) {
    if (seconds !== pieceDuration(before.piece) || piece.fps !== before.piece.fps) transport.seek(playhead);
  } else if (!base && seconds !== loopedSeconds) sound(player.time < seconds ? player.time : 0);
  if (!base) loopedSeconds = seconds;
});
