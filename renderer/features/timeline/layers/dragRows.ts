import { clamp, findItems, itemsOfKind, type Shot } from '@moyun/core';
import type { PointerEvent, RefObject } from 'react';
import { drag } from '../../../base/controls/drag';
import { beginTransaction, currentPiece, type Transaction } from '../../../base/document/documentStore';
import { transport } from '../../../base/playback/transport';
import { select, selectedIds } from '../../../base/selection/selection';
import { scrollAtEdges } from '../time/pointerTime';
import { type LayerRow, rowsDownTo } from './layerRows';
import { INDENT_PIXELS, type ListLayout } from './listLayout';
import { headingOf, isMoved, placeInSlot, type Slot, slotAt } from './slots';

/** Over this share of a heading, about its middle, a drop goes into its group. */
const INTO_SHARE = 0.5;

/** What the list shows of a drag. */
export interface Insertion {
  readonly ids: ReadonlySet<string>;
  /** Where the line lies. There is none over a locked group. */
  readonly line?: { readonly top: number; readonly depth: number };
  /** The key of the heading that they would go under. */
  readonly into?: string;
}

/** Those of `ids` that are unlocked beats of a shot. */
export function movableIn(shot: Shot, ids: Iterable<string>): Set<string> {
  const beats = itemsOfKind(findItems(currentPiece(), ids), 'beat');
  return new Set(beats.filter(({ within, locked }) => within.shot.id === shot.id && !locked).map(({ id }) => id));
}

/** Drags a row, or all that is selected with it, up and down the stack. Sideways it goes in and out of groups. */
export function dragRows(
  press: PointerEvent,
  { beat, depth }: LayerRow,
  shot: Shot,
  list: HTMLElement,
  layout: RefObject<ListLayout>,
  show: (insertion?: Insertion) => void,
): void {
  const ids = movableIn(shot, selectedIds().has(beat.id) ? selectedIds() : [beat.id]);
  if (press.button !== 0 || !ids.has(beat.id)) return;
  const { rows } = layout.current;
  const staying = rows.filter((row) => !isMoved(row, ids));
  const stays = new Set(staying);
  const stopScrolling = scrollAtEdges(press, 'down');
  let transaction: Transaction | undefined;
  let slot: Slot;
  let shown = '';
  drag(
    press,
    ({ dx, event }) => {
      // Nothing changes until the drop, but thumbnails wait for a transaction, and another edit ends it.
      if (!transaction) (transaction = beginTransaction()).preview((piece) => piece);
      const at = layout.current.rowAt(event.clientY - list.getBoundingClientRect().top);
      const over: LayerRow | undefined = rows[Math.floor(at)];
      const isInto = stays.has(over) && over.isOpen !== undefined && Math.abs((at % 1) - 0.5) < INTO_SHARE / 2;
      const index = clamp(isInto ? Math.ceil(at) : Math.round(at), 0, rows.length);
      const gap = rows.slice(0, index).filter((row) => stays.has(row)).length;
      slot = isInto ? { gap, depth: over.depth + 1 } : slotAt(staying, gap, depth + Math.round(dx / INDENT_PIXELS));
      if (shown === (shown = `${index} ${slot.depth}`)) return;
      const heading = headingOf(staying, slot);
      const isLocked = rowsDownTo(heading).some((row) => row.beat.locked);
      show(
        isLocked ? { ids } : { ids, line: { top: layout.current.topOf(index), depth: slot.depth }, into: heading?.key },
      );
    },
    {
      cursor: 'grabbing',
      onEnd(outcome) {
        stopScrolling();
        show(undefined);
        if (outcome !== 'drop') return transaction?.cancel();
        transaction!.preview((piece) => placeInSlot(piece, ids, staying, slot, transport.time));
        transaction!.commit();
        if (!selectedIds().has(beat.id)) select({ kind: 'beat', id: beat.id });
      },
    },
  );
}
