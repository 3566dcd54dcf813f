import {
  type Beat,
  beatFacts,
  boundsOf,
  createPiece,
  findGesture,
  LIMITS,
  type Piece,
  resolveParams,
  type Shot,
} from '@moyun/core';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useDocument } from '../document/documentStore';
import { bestMoment } from '../playback/bestMoment';
import { outlineAt } from '../stage/markGeometry';
import type { Sample } from './thumbnailQueue';

/** A mark is enlarged until it spans this share of its thumbnail. */
const MARK_SHARE = 0.74;
const BLANK = createPiece({ shots: [{ duration: LIMITS.seconds }] });

/** An empty piece with the open one's paper, colours, shape and seed. It changes only when they do. */
export function useBlankPiece(): Piece {
  const look = useDocument(
    useShallow(({ piece: { paper, palette, seed, width, height } }) => ({ paper, palette, seed, width, height })),
  );
  return useMemo(() => ({ ...BLANK, ...look }), [look]);
}

/** Seconds after a beat ends until its mark is still. */
export function settleSeconds(piece: Piece, beat: Beat): number {
  const gesture = findGesture(beat.gesture);
  return gesture?.settleSeconds(beatFacts(piece, beat, gesture)) ?? 0;
}

/** One mark, alone, and large enough to read. */
export function beatSample(blank: Piece, beat: Beat, paper?: Shot['paper']): Sample {
  const gesture = findGesture(beat.gesture);
  // What flies or drifts through the frame may have left it by the end.
  const time = gesture?.group === 'landscape' ? beat.duration * 0.8 : beat.duration + settleSeconds(blank, beat);
  const withParams = (params: Beat['params']): Piece => {
    const alone = { ...beat, start: 0, keys: undefined, exit: { ...beat.exit, kind: 'stay' as const }, params };
    return { ...blank, shots: [{ ...blank.shots[0], paper, beats: [alone] }] };
  };
  const piece = withParams(beat.params);
  const corners = outlineAt(piece, beat.id, time);
  if (!gesture || !corners || gesture.composesForFrame) return { piece, time };

  const [left, top, right, bottom] = boundsOf(corners);
  const growth = MARK_SHARE / Math.max(right - left, bottom - top);
  if (!Number.isFinite(growth) || growth < MARK_SHARE) return { piece, time };
  const { x, y, size } = resolveParams(gesture.params, { params: beat.params });
  const centred = { x: 0.5 + (x - (left + right) / 2) * growth, y: 0.5 + (y - (top + bottom) / 2) * growth };
  return { piece: withParams({ ...beat.params, ...centred, size: size * growth }), time };
}

export function shotSample(blank: Piece, shot: Shot): Sample {
  const alone = { ...shot, keepMarks: false, transition: blank.shots[0].transition };
  return { piece: { ...blank, shots: [alone] }, time: bestMoment(shot) };
}
