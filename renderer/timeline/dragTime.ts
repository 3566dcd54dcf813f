import type { Piece } from '@moyun/core';
import type { PointerEvent } from 'react';
import { dragEdit } from '../controls/drag';
import { currentPiece } from '../document/documentStore';
import { transport, useTransport } from '../playback/transport';
import { snap, snapTargets } from './snap';
import { pixelsPerSecond, useTimelineView } from './timelineView';

const SNAP_PIXELS = 7;

export interface TimeDrag {
  readonly id: string;
  /** Where the point in hand starts, in the piece's seconds. */
  readonly time: number;
  /** A second edge that travels with it, and may snap too. */
  readonly length?: number;
  readonly cursor: string;
  to(piece: Piece, time: number): Piece;
  onClick?(): void;
}

/** Drags something along the timeline. It snaps unless Alt is held. */
export function dragTime(press: PointerEvent, { id, time, length, cursor, to, onClick }: TimeDrag): void {
  press.stopPropagation();
  const { fps } = currentPiece();
  const targets = [...snapTargets(currentPiece(), id), ...(useTransport.getState().playing ? [] : [transport.time])];
  const scrolled = (): number => useTimelineView.getState().scrollLeft;
  const [scale, scrolledAtStart] = [pixelsPerSecond(), scrolled()];
  dragEdit(
    press,
    ({ dx, event }) => {
      const wanted = time + (dx + scrolled() - scrolledAtStart) / scale;
      const snapped = snap(wanted, length ? [0, length] : [0], targets, event.altKey ? 0 : SNAP_PIXELS / scale, fps);
      useTimelineView.setState({ guide: snapped.target });
      return (piece) => to(piece, snapped.time);
    },
    {
      cursor,
      onEnd(outcome) {
        useTimelineView.setState({ guide: undefined });
        if (outcome === 'click') onClick?.();
      },
    },
  );
}
