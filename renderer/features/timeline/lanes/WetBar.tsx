import { framingOf, gestureOf, originalsOf, type Piece, pieceItems, wetSecondsOf } from '@moyun/core';
import type { ReactNode } from 'react';
import { useDocument } from '../../../base/document/documentStore';
import { useIsSelected } from '../../../base/selection/selection';
import { rowsDown } from '../clips/clipShape';

interface Props {
  readonly id: string;
  /** When its beat ends, and the seconds from then to the end of its shot. */
  readonly end: number;
  readonly room: number;
  readonly layout?: string;
  readonly row: number;
  readonly scale: number;
}

function wetSeconds(piece: Piece, id: string, layout?: string): number {
  const item = pieceItems(piece).get(id);
  if (item?.kind !== 'beat' || !gestureOf(item.beat).wets) return 0;
  const placed = originalsOf(piece, item.within.shot, framingOf(piece, layout)).get(id);
  return placed && !placed.isLeftOut ? wetSecondsOf(placed) : 0;
}

/** For how long other marks can still run into this one. Its shot and its groups have a say, so it watches the piece. */
export function WetBar({ id, end, room, layout, row, scale }: Props): ReactNode {
  const seconds = Math.min(
    useDocument(({ piece }) => wetSeconds(piece, id, layout)),
    room,
  );
  const isSelected = useIsSelected({ kind: 'beat', id });
  if (seconds <= 0) return null;
  return (
    <span
      className="beat-wet"
      data-selected={isSelected || undefined}
      style={{ left: end * scale, width: seconds * scale, top: rowsDown(row + 1) }}
    />
  );
}
