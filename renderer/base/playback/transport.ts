import { clamp, frameAt, frameCount, frameTime, pieceDuration } from '@moyun/core';
import { type Loop, MixPlayer } from '@moyun/core/sound';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../document/documentStore';
import { onFrame, requestFrame } from './frameLoop';
import { fitRange, shuttledSpeed, wrapInto } from './playRange';

interface TransportState {
  readonly playing: boolean;
  readonly looping: boolean;
  /** Negative in reverse. Only a speed of 1 is heard. */
  readonly speed: number;
  /** The part of the piece that a loop plays, if not all of it. */
  readonly range?: Loop;
  /** Where the playhead last stopped or was put. It stands still in playback, so React may follow it. */
  readonly restingTime: number;
}

export const useTransport = create<TransportState>(() => ({ playing: false, looping: true, speed: 1, restingTime: 0 }));
export const player = new MixPlayer();

const { getState, setState } = useTransport;
let playhead = 0;
/** With no sound to follow, a shuttle runs by the page's clock. */
let shuttleStart = { time: 0, atMs: 0 };

/** What a loop plays: the range between the in and out points, or else the whole piece. */
export function loopRange(): Loop {
  const piece = currentPiece();
  return fitRange(getState().range, pieceDuration(piece), piece.fps);
}

function lastFrame(): number {
  const piece = currentPiece();
  return frameCount(pieceDuration(piece), piece.fps) - 1;
}

function onWholeFrame(time: number): number {
  const { fps } = currentPiece();
  return frameTime(clamp(frameAt(time, fps), 0, lastFrame()), fps);
}

function runFrom(time: number): void {
  const { speed, looping } = getState();
  shuttleStart = { time, atMs: performance.now() };
  if (speed === 1) player.play(time, looping ? loopRange() : undefined);
  else player.stop();
}

/** Playback goes on under new rules, with no break in the sound. */
function changeRules(rules: Partial<TransportState>): void {
  const time = transport.exactTime;
  setState(rules);
  if (getState().playing) runFrom(time);
}

function playAt(speed: number): void {
  const frame = frameAt(playhead, currentPiece().fps);
  if (speed > 0 && frame >= lastFrame()) playhead = getState().looping ? loopRange().from : 0;
  setState({ playing: true, speed });
  runFrom(playhead);
  requestFrame();
}

export const transport = {
  /** The time of the frame on the stage. */
  get time(): number {
    return playhead;
  },

  /** In playback, the moment that has been reached, which is finer than the frame shown. */
  get exactTime(): number {
    const { playing, speed, looping } = getState();
    if (!playing) return playhead;
    if (speed === 1) return player.time;
    const time = shuttleStart.time + (speed * (performance.now() - shuttleStart.atMs)) / 1000;
    return looping ? wrapInto(loopRange(), time, speed) : time;
  },

  play: (): void => playAt(1),

  /** Plays forward (1) or in reverse (-1), and faster each time that it is asked again. */
  shuttle(direction: 1 | -1): void {
    const { playing, speed } = getState();
    playAt(shuttledSpeed(playing ? speed : 0, direction));
  },

  pause(): void {
    player.stop();
    setState({ playing: false, speed: 1, restingTime: playhead });
    requestFrame();
  },

  toggle: (): void => (getState().playing ? transport.pause() : transport.play()),

  toggleLoop: (): void => changeRules({ looping: !getState().looping }),

  /** Setting a range turns looping on. With none, a loop plays the whole piece. */
  setRange: (range?: Loop): void => changeRules(range ? { range, looping: true } : { range }),

  /** Goes to the nearest frame, and plays on from there if it was playing. */
  seek(time: number): void {
    playhead = onWholeFrame(time + 0.5 / currentPiece().fps);
    if (getState().playing) runFrom(playhead);
    if (playhead !== getState().restingTime) setState({ restingTime: playhead });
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
  const { playing, looping, speed } = getState();
  if (!playing) return;
  const reached = transport.exactTime;
  playhead = onWholeFrame(reached);
  if (!looping && (speed > 0 ? reached >= pieceDuration(currentPiece()) : reached <= 0)) transport.pause();
  else requestFrame();
});

// The loop's end is moved once a drag is over, so that passing over the playhead does not rewind it.
let loopedSeconds = 0;
useDocument.subscribe(({ piece, base, file }, before) => {
  if (file.handle !== before.file.handle && piece !== before.piece) transport.setRange(undefined);
  const seconds = pieceDuration(piece);
  if (!getState().playing) {
    if (seconds !== pieceDuration(before.piece) || piece.fps !== before.piece.fps) transport.seek(playhead);
  } else if (!base && seconds !== loopedSeconds) runFrom(transport.exactTime < seconds ? transport.exactTime : 0);
  if (!base) loopedSeconds = seconds;
});
