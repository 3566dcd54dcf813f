import {
  type Beat,
  Family,
  framingOf,
  gestureOf,
  type Piece,
  pieceItems,
  placeShot,
  type Shot,
  wetSecondsOf,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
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

/** All that has a say in how long a mark stays wet: its shot's settings, its groups and itself. */
function causesOf(piece: Piece, id: string): [Shot['wet']?, ...Beat[]] {
  const item = pieceItems(piece).get(id);
  if (item?.kind !== 'beat' || !gestureOf(item.beat).wets) return [];
  const { shot } = item.within;
  return [shot.wet, ...Family.of(shot).ancestorsOf(item.beat), item.beat];
}

/** The mark is placed by itself, so that a drag costs the same however many others its shot holds. */
function wetSeconds(piece: Piece, wet: Shot['wet'], beats: Beat[], layout?: string): number {
  const shot = { ...piece.shots[0], duration: Infinity, wet, beats };
  const mark = placeShot(piece, shot, framingOf(piece, layout)).find(({ plan }) => plan.beat === beats.at(-1))!;
  return mark.isLeftOut ? 0 : wetSecondsOf(mark);
}

/** For how long other marks can still run into this one. */
export function WetBar({ id, end, room, layout, row, scale }: Props): ReactNode {
  const [wet, ...beats] = useDocument(useShallow(({ piece }) => causesOf(piece, id)));
  const seconds = beats.length && Math.min(wetSeconds(currentPiece(), wet, beats, layout), room);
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
