import { clamp } from '@moyun/core';
import {
  type ComponentType,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';
import type { Pointer } from '../../../base/controls/drag';
import { selectedIds, selectItems, useSelection } from '../../../base/selection/selection';
import { showSelectionMenu } from '../../../base/selection/selectionMenu';
import type { LaneProps } from '../time/lane';
import { useMarqueeTarget } from '../time/marquee';
import { timeAt } from '../time/pointerTime';
import { type ClipPlace, type ClipShape, overlaps } from './clipShape';
import { packRows } from './packRows';
import { pressClip } from './pressClip';
import { TinyClips } from './TinyClips';

/** With more clips than this to draw, the small ones are drawn on one canvas. */
const CROWD = 90;
const TINY_PIXELS = 26;
const TINY_REACH_PIXELS = 3;
/** Rows are never squeezed below this, and lose their labels below the next. */
const THINNEST_ROW_PIXELS = 5;
const LABELLED_ROW_PIXELS = 16;
const LONGEST_LABEL_PIXELS = 140;
const SLIM_PIXELS = 26;
/** A lane grows by this many rows at their full height, and then squeezes them. */
const FULL_ROWS = 3;

interface Props<Shape extends ClipShape> {
  readonly view: LaneProps;
  /** In order of time. */
  readonly shapes: readonly Shape[];
  readonly Draw: ComponentType<Shape & ClipPlace>;
  readonly rowPixels: number;
  /** What an empty lane says. */
  readonly hint?: string;
}

/** The body of a lane of clips. It draws only those near the view. */
export function ClipRows<Shape extends ClipShape>(props: Props<Shape>): ReactNode {
  const { view, shapes, Draw, hint } = props;
  const { scale, from, to, showsCurves } = view;
  const element = useRef<HTMLDivElement>(null);
  const { selected, items } = useSelection();
  const { rows, nextStarts, count: rowsInAll } = packRows(shapes);

  const near = [...shapes.keys()].filter((index) => {
    const { start, duration, reach = duration } = shapes[index];
    return overlaps({ start, duration: reach }, from, to);
  });
  const chosen = shapes.findIndex(({ id }) => id === selected.id);
  const tabStop = chosen < 0 ? (near.at(0) ?? 0) : chosen;
  const isTiny = (index: number): boolean =>
    near.length > CROWD && index !== tabStop && shapes[index].duration * scale < TINY_PIXELS;
  const tinyClips = near.filter(isTiny);
  const drawn = near.filter((index) => !isTiny(index));
  if (shapes.length && !drawn.includes(tabStop))
    drawn.splice(drawn.findLastIndex((index) => index < tabStop) + 1, 0, tabStop);

  const count = showsCurves ? near.reduce((most, index) => Math.max(most, rows[index] + 1), 1) : rowsInAll;
  const room = showsCurves ? SLIM_PIXELS : props.rowPixels * FULL_ROWS;
  const thinnest = showsCurves || tinyClips.length ? THINNEST_ROW_PIXELS : LABELLED_ROW_PIXELS;
  const rowPixels = clamp(Math.floor(room / count), thinnest, props.rowPixels);
  const within = (start: number, end: number, top: number, bottom: number): Shape[] =>
    shapes.filter(
      (shape, index) =>
        overlaps(shape, start, end) && (rows[index] + 1) * rowPixels > top && rows[index] * rowPixels <= bottom,
    );
  useMarqueeTarget(element, within);

  const spareAfter = (index: number): number => {
    const { start, duration } = shapes[index];
    return Math.round(Math.min(LONGEST_LABEL_PIXELS, (nextStarts[index] - start - duration) * scale));
  };

  const clipUnder = ({ clientX, clientY }: Pointer): Shape | undefined => {
    const [time, reach] = [timeAt(clientX), TINY_REACH_PIXELS / scale];
    const y = clientY - element.current!.getBoundingClientRect().top;
    return within(time, time, y, y).at(0) ?? within(time - reach, time + reach, y, y).at(0);
  };
  const pressTinyClip = (press: PointerEvent): void => {
    const hit = clipUnder(press);
    if (hit) pressClip(press, hit, hit.duration);
  };

  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (wantsFocus.current) element.current!.querySelector<HTMLElement>('.clip[tabindex="0"]')?.focus();
    wantsFocus.current = false;
  });
  const stepAlong = (event: KeyboardEvent): void => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const focused = shapes.findIndex(({ id }) => id === (event.target as HTMLElement).dataset.id);
    if (!step || focused < 0) return;
    event.preventDefault();
    const { kind, id } = shapes[clamp(focused + step, 0, shapes.length - 1)];
    wantsFocus.current = true;
    selectItems([...(event.shiftKey ? items.filter((item) => item.id !== id) : []), { kind, id }]);
  };

  return (
    <div
      ref={element}
      className="clip-rows"
      data-thin={rowPixels < LABELLED_ROW_PIXELS || undefined}
      style={{ height: showsCurves ? SLIM_PIXELS : count * rowPixels, '--row': `${rowPixels}px` } as CSSProperties}
      onPointerDown={tinyClips.length ? pressTinyClip : undefined}
      onContextMenu={(event) => showSelectionMenu(event, clipUnder(event))}
      onKeyDown={stepAlong}
    >
      {!shapes.length && hint && <p className="hint lane-hint">{hint}</p>}
      {tinyClips.length > 0 && (
        <TinyClips
          tinyClips={tinyClips.map((index) => ({ shape: shapes[index], row: rows[index] }))}
          selected={selectedIds(items)}
          {...{ scale, from, to, rowPixels, count }}
        />
      )}
      {drawn.map((index) => (
        <Draw
          key={shapes[index].id}
          {...shapes[index]}
          row={rows[index]}
          sparePixels={spareAfter(index)}
          scale={scale}
          isTabStop={index === tabStop}
        />
      ))}
    </div>
  );
}
