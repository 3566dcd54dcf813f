import { boundsOf, type Point } from '@moyun/core';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { dragEdit } from '../controls/drag';
import type { Size } from '../controls/useSize';
import { currentPiece } from '../document/documentStore';
import { useFrame } from '../playback/frameLoop';
import { transport, useTransport } from '../playback/transport';
import { select, useSelection } from '../selection/selection';
import { markAt, markMover, outlineAt, scaleMark } from './markGeometry';

const HANDLE_PIXELS = 7;
const CORNER_CURSORS = ['nwse-resize', 'nesw-resize', 'nwse-resize', 'nesw-resize'];

/** Lies over the picture: outlines the selected mark, and lets marks be picked, moved and sized. */
export function MarkOverlay({ width, height }: Size): ReactNode {
  const id = useSelection(({ selected }) => (selected.kind === 'beat' ? selected.id : undefined));
  // A playing film is watched, so nothing is drawn over it.
  const playing = useTransport((state) => state.playing);
  const outline = useRef<SVGGElement>(null);
  const cornersNow = (): Point[] | undefined =>
    id === undefined
      ? undefined
      : outlineAt(currentPiece(), id, transport.time)?.map(([x, y]) => [x * width, y * height]);

  useFrame(() => {
    if (!outline.current) return;
    const corners = cornersNow();
    const [box, ...handles] = outline.current.children;
    outline.current.style.display = corners ? '' : 'none';
    box.setAttribute('points', corners?.join(' ') ?? '');
    corners?.forEach((corner, index) => handles[index].setAttribute('transform', `translate(${corner})`));
  });

  const pressPicture = (event: PointerEvent): void => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const [piece, time] = [currentPiece(), transport.time];
    const hit = markAt(piece, time, [(event.clientX - left) / width, (event.clientY - top) / height], id);
    if (hit === undefined) return select({ kind: 'piece' });
    select({ kind: 'beat', id: hit });
    const move = markMover(piece, hit, time);
    dragEdit(event, ({ dx, dy }) => move([dx / width, dy / height]), { cursor: 'move' });
  };

  const pressCorner = (event: PointerEvent, index: number): void => {
    event.stopPropagation();
    const [corners, time] = [cornersNow(), transport.time];
    if (!corners || id === undefined) return;
    const [left, top, right, bottom] = boundsOf(corners);
    const [x, y] = [corners[index][0] - (left + right) / 2, corners[index][1] - (top + bottom) / 2];
    dragEdit(event, ({ dx, dy }) => scaleMark(id, time, 1 + (dx * x + dy * y) / (x * x + y * y)), {
      cursor: CORNER_CURSORS[index],
    });
  };

  return (
    <svg className="mark-overlay" width={width} height={height} onPointerDown={pressPicture} aria-hidden>
      {!playing && (
        <g ref={outline}>
          <polygon />
          {CORNER_CURSORS.map((cursor, index) => (
            <rect
              key={index}
              x={-HANDLE_PIXELS / 2}
              y={-HANDLE_PIXELS / 2}
              width={HANDLE_PIXELS}
              height={HANDLE_PIXELS}
              style={{ cursor }}
              onPointerDown={(event) => pressCorner(event, index)}
            />
          ))}
        </g>
      )}
    </svg>
  );
}
