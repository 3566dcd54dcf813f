import { type PointerEvent, type RefObject, useLayoutEffect } from 'react';
import { drag, type DragOutcome } from '../../../base/controls/drag';
import { transport } from '../../../base/playback/transport';
import { addsToSelection, type Item, selectItems, useSelection } from '../../../base/selection/selection';
import { scrollAtEdges, timeAt } from './pointerTime';
import { pixelsPerSecond } from './timelineView';

/** Seconds of the piece, and pixels down the window. */
interface Box {
  readonly from: number;
  readonly to: number;
  readonly top: number;
  readonly bottom: number;
}

/** Draws a box from a press to the pointer, over the element that was pressed or its ancestor `area`. */
export function dragBox(
  press: PointerEvent,
  area: HTMLElement,
  onBox: (box: Box) => void,
  onEnd: (outcome: DragOutcome) => void,
): void {
  press.stopPropagation();
  const [firstTime, firstY, stopScrolling] = [timeAt(press.clientX), press.clientY, scrollAtEdges(press)];
  const outline = Object.assign(document.createElement('div'), { className: 'lane-marquee' });
  drag(
    press,
    ({ event }) => {
      const [time, bounds, scale] = [timeAt(event.clientX), area.getBoundingClientRect(), pixelsPerSecond()];
      const y = Math.min(Math.max(event.clientY, bounds.top), bounds.bottom);
      const [from, to] = [Math.min(firstTime, time), Math.max(firstTime, time)];
      const [top, bottom] = [Math.min(firstY, y), Math.max(firstY, y)];
      outline.style.cssText = `translate: ${from * scale}px ${top - bounds.top}px; width: ${(to - from) * scale}px; height: ${bottom - top}px`;
      if (!outline.isConnected) area.append(outline);
      onBox({ from, to, top, bottom });
    },
    {
      cursor: 'crosshair',
      onEnd(outcome) {
        stopScrolling();
        outline.remove();
        onEnd(outcome);
      },
    },
  );
}

/** The clips of a lane between two times, and between two heights within it. */
type Finder = (from: number, to: number, top: number, bottom: number) => readonly Item[];

const targets = new Map<Element, Finder>();

/** Lets the marquee find a lane's clips, drawn or not. */
export function useMarqueeTarget(element: RefObject<Element | null>, find: Finder): void {
  useLayoutEffect(() => {
    const lane = element.current!;
    targets.set(lane, find);
    return () => void targets.delete(lane);
  });
}

function itemsIn({ from, to, top, bottom }: Box): Item[] {
  const found = [...targets].flatMap(([lane, find]) => {
    const laneTop = lane.getBoundingClientRect().top;
    return find(from, to, top - laneTop, bottom - laneTop).map(({ kind, id }) => ({ kind, id }));
  });
  // A box that only brushes the shots on its way to smaller things does not mean them.
  const lesser = found.filter(({ kind }) => kind !== 'shot');
  return (lesser.length ? lesser : found).sort((a, b) => Number(a.kind === 'beat') - Number(b.kind === 'beat'));
}

/** A drag over the bare lanes selects what it touches. A click selects nothing, and brings the playhead. */
export function pressLanes(press: PointerEvent<HTMLElement>): void {
  if (press.button !== 0) return;
  const before = useSelection.getState();
  const kept = addsToSelection(press) ? before.items : [];
  const time = timeAt(press.clientX);
  let shown = '';
  dragBox(
    press,
    press.currentTarget.closest('.lanes')!,
    (box) => {
      const items = [...new Map([...kept, ...itemsIn(box)].map((item) => [item.id, item])).values()];
      const ids = items.map(({ id }) => id).join();
      if (ids !== shown) selectItems(items);
      shown = ids;
    },
    (outcome) => {
      if (outcome === 'cancel') useSelection.setState(before);
      else if (!shown) selectItems(kept);
      if (outcome === 'click') transport.seek(time);
    },
  );
}
