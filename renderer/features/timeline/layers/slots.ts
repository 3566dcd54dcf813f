// Where rows can be put. These take the rows that stay: those that move are left out, with all that they hold.
import {
  clamp,
  findBeat,
  outermostBeats,
  type Piece,
  placeBeats,
  setShotBeats,
  type Shot,
  withHeld,
} from '@moyun/core';
import { type LayerRow, layerRows, rowsDownTo } from './layerRows';

/** A gap between rows, and how far in: at the end of a group, one gap is both inside it and outside. */
export interface Slot {
  /** The number of rows above it. */
  readonly gap: number;
  readonly depth: number;
}

export const isMoved = (row: LayerRow, ids: ReadonlySet<string>): boolean =>
  rowsDownTo(row).some(({ beat }) => ids.has(beat.id));

/** The slot of a gap that is nearest to a depth. */
export function slotAt(staying: readonly LayerRow[], gap: number, depth: number): Slot {
  const above: LayerRow | undefined = staying[gap - 1];
  const deepest = above ? above.depth + Number(above.isOpen === true) : 0;
  return { gap, depth: clamp(depth, staying[gap]?.depth ?? 0, deepest) };
}

/** The heading that a slot is under. One level deeper than a folded heading is at the top of what that holds. */
export function headingOf(staying: readonly LayerRow[], { gap, depth }: Slot): LayerRow | undefined {
  return rowsDownTo(staying[gap - 1])[depth - 1];
}

const stackOf = (shot: Shot): string =>
  layerRows(shot)
    .map(({ key, depth }) => `${depth} ${key}`)
    .join('\n');

function raisedToTop(piece: Piece, ids: ReadonlySet<string>): Piece {
  const { shot, index } = findBeat(piece, [...ids][0])!;
  const block = new Set(withHeld(shot, outermostBeats(shot, ids)));
  return setShotBeats(piece, index, [...shot.beats.filter((beat) => !block.has(beat)), ...block]);
}

/** Gives the same piece if the list would look the same, or if the slot is in a locked group. */
export function placeInSlot(
  piece: Piece,
  ids: ReadonlySet<string>,
  staying: readonly LayerRow[],
  slot: Slot,
  time?: number,
): Piece {
  const heading = headingOf(staying, slot);
  if (rowsDownTo(heading).some(({ beat }) => beat.locked)) return piece;
  const above = staying.slice(0, slot.gap).findLast((row) => !row.isOpen && row !== heading);
  const grouped = placeBeats(piece, ids, { parent: heading?.beat.id, beforeId: above?.marks.at(-1)!.id, time });
  // The top of a split group may not be the top of the list.
  const placed = above ? grouped : raisedToTop(grouped, ids);
  const [before, after] = [piece, placed].map((each) => stackOf(findBeat(each, [...ids][0])!.shot));
  return before === after ? piece : placed;
}

/** Moves rows to the next slot up the list (-1) or down it (1), which may be in or out of an open group. */
export function stepRows(
  piece: Piece,
  ids: ReadonlySet<string>,
  rows: readonly LayerRow[],
  step: 1 | -1,
  time?: number,
): Piece {
  const moves = (row: LayerRow): boolean => isMoved(row, ids);
  const staying = rows.filter((row) => !moves(row));
  const lead = rows[step < 0 ? 'find' : 'findLast']((row) => moves(row) && !(row.under && moves(row.under)));
  if (!lead) return piece;
  let slot: Slot = { gap: rows.slice(0, rows.indexOf(lead)).filter((row) => !moves(row)).length, depth: lead.depth };
  for (;;) {
    const beside = slotAt(staying, slot.gap, slot.depth - step);
    if (beside.depth !== slot.depth) slot = beside;
    else if (slot.gap === (step < 0 ? 0 : staying.length)) return piece;
    else slot = slotAt(staying, slot.gap + step, step * Infinity);
    const placed = placeInSlot(piece, ids, staying, slot, time);
    if (placed !== piece) return placed;
  }
}
