import { clamp, frameAt, pieceDuration } from '@moyun/core';
import type { Loop } from '@moyun/core/sound';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { fitRange } from '../../base/playback/playRange';
import { timecode } from '../../base/playback/timecode';
import { transport, useTransport } from '../../base/playback/transport';
import { dragAlong } from './time/dragTime';
import type { LaneProps } from './time/lane';

const ENDS = [
  ['from', 'Loop start'],
  ['to', 'Loop end'],
] as const;

/** The bar along the top of the ruler. Its ends are dragged, and so is the whole once it is shorter than the piece. */
export function LoopRange({ piece, scale }: LaneProps): ReactNode {
  const range = useTransport((state) => state.range);
  const looping = useTransport((state) => state.looping);
  const [seconds, frame] = [pieceDuration(piece), 1 / piece.fps];
  const loop = fitRange(range, seconds, piece.fps);
  const length = loop.to - loop.from;
  const isWhole = length > seconds - frame / 2;

  const moved = (end: keyof Loop, time: number): Loop =>
    end === 'from'
      ? { ...loop, from: clamp(time, 0, loop.to - frame) }
      : { ...loop, to: clamp(time, loop.from + frame, seconds) };
  const slid = (time: number): Loop => {
    const from = clamp(time, 0, seconds - length);
    return { from, to: from + length };
  };
  const set = (wanted: Loop): void =>
    transport.setRange(wanted.to - wanted.from > seconds - frame / 2 ? undefined : wanted);
  const grab = (press: PointerEvent, end?: keyof Loop): void => {
    const onEnd = (outcome: string): void => {
      if (outcome !== 'cancel') return;
      transport.setRange(range);
      if (useTransport.getState().looping !== looping) transport.toggleLoop();
    };
    const anchor = end
      ? { time: loop[end], cursor: 'col-resize' }
      : { time: loop.from, edges: [length], cursor: 'grabbing' };
    dragAlong(press, { ...anchor, onEnd }, (time) => set(end ? moved(end, time) : slid(time)));
  };
  const nudge = (event: KeyboardEvent, end: keyof Loop): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    set(moved(end, loop[end] + step * (event.shiftKey ? 1 : frame)));
  };

  return (
    <div
      className="loop-range"
      data-whole={isWhole || undefined}
      data-looping={looping}
      title={isWhole ? undefined : t('Drag to move the loop. Double-click to clear it.')}
      style={{ left: loop.from * scale, width: length * scale }}
      onPointerDown={isWhole ? undefined : (press) => grab(press)}
      onDoubleClick={() => transport.setRange(undefined)}
    >
      {ENDS.map(([end, label]) => (
        <span
          key={end}
          className="loop-end"
          data-end={end}
          role="slider"
          tabIndex={0}
          aria-label={t(label)}
          aria-valuemin={0}
          aria-valuemax={seconds}
          aria-valuenow={Number(loop[end].toFixed(3))}
          aria-valuetext={timecode(frameAt(loop[end], piece.fps), piece.fps)}
          title={t(label)}
          onPointerDown={(press) => grab(press, end)}
          onKeyDown={(event) => nudge(event, end)}
        />
      ))}
    </div>
  );
}
