import { type Beat, boundsOf, framingOf, isGroup, markOutline, type Piece } from '@moyun/core';
import { bakery } from '../sources/sources';
import { beatSample, settleSeconds } from './samples';
import type { Sample } from './thumbnailQueue';

const GROUP_SHARE = 0.9;

/** The beat of that id by itself, without its own groups or its matte. `beats` are it and all that it holds. */
export function layerSample(blank: Piece, beats: readonly Beat[], id: string): Sample {
  const root: Beat = { ...beats.find((beat) => beat.id === id)!, parent: undefined, matte: undefined };
  if (!isGroup(root)) return beatSample(blank, root);
  const held = beats
    .filter((beat) => beat.id !== id)
    .map((beat): Beat => ({ ...beat, exit: { ...beat.exit, kind: 'stay' } }));
  const time = root.start + root.duration + Math.max(0, ...held.map((beat) => settleSeconds(blank, beat)));
  const group: Beat = { ...root, muted: undefined, exit: { ...root.exit, kind: 'stay' } };
  // A group round it frames it, whatever its own placement and motion are.
  const framed = (params: Beat['params']): Piece => {
    const frame: Beat = { ...group, id: `${id} frame`, params, keys: undefined };
    return { ...blank, shots: [{ ...blank.shots[0], beats: [...held, { ...group, parent: frame.id }, frame] }] };
  };
  const corners = markOutline(framed({}), id, { ...framingOf(blank), time, sources: bakery.sources })!;
  const [left, top, right, bottom] = boundsOf(corners);
  const size = GROUP_SHARE / Math.max(right - left, bottom - top, Number.EPSILON);
  const [x, y] = [left + right, top + bottom].map((sum) => 0.5 + (0.5 - sum / 2) * size);
  return { piece: framed({ x, y, size }), time };
}
