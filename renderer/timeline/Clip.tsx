import type { Piece } from '@moyun/core';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { edit } from '../document/documentStore';
import { select, type Selected, useIsSelected } from '../selection/selection';
import './clips.css';
import { dragTime } from './dragTime';

/** A clip narrower than this has no room for its label or its edges. */
const NARROW_PIXELS = 26;

/** Each lane's style sets the height of its rows. */
export const rowsDown = (rows: number): string => `calc(${rows} * var(--row))`;

type Retime = (piece: Piece, time: number) => Piece;

interface Props {
  readonly item: Selected & { readonly id: string };
  readonly label: string;
  /** Classes that colour it. */
  readonly tone: string;
  /** In the piece's seconds. */
  readonly start: number;
  readonly duration: number;
  readonly scale: number;
  readonly row?: number;
  readonly move?: Retime;
  readonly trimStart?: Retime;
  readonly trimEnd?: Retime;
  readonly children?: ReactNode;
  onClick?(): void;
}

/** A span on a lane, which can be selected, and moved or trimmed if it says how. */
export function Clip(props: Props): ReactNode {
  const { item, label, tone, start, duration, scale, row = 0, move, trimStart, trimEnd, children, onClick } = props;
  const isSelected = useIsSelected(item);
  const end = start + duration;

  const grab = (event: PointerEvent, time: number, to: Retime | undefined, length?: number): void => {
    event.stopPropagation();
    select(item);
    if (!to) onClick?.();
    else
      dragTime(event, {
        id: item.id,
        time,
        length,
        to,
        onClick,
        cursor: length === undefined ? 'col-resize' : 'grabbing',
      });
  };
  const handleKey = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const [time, to] = event.shiftKey ? [end, trimEnd] : [start, move];
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) {
      select(item);
      onClick?.();
    } else if (direction && event.altKey && to) {
      event.preventDefault();
      edit((piece) => to(piece, time + direction / piece.fps));
    }
  };

  const isNarrow = duration * scale < NARROW_PIXELS;
  return (
    <div
      className={`clip ${tone}`}
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={isSelected}
      title={label}
      style={{ left: start * scale, width: duration * scale, top: rowsDown(row) }}
      onPointerDown={(event) => grab(event, start, move, duration)}
      onKeyDown={handleKey}
    >
      {children}
      {!isNarrow && <span className="clip-label">{label}</span>}
      {!isNarrow && trimStart && (
        <span className="clip-edge" onPointerDown={(event) => grab(event, start, trimStart)} />
      )}
      {!isNarrow && trimEnd && <span className="clip-edge end" onPointerDown={(event) => grab(event, end, trimEnd)} />}
    </div>
  );
}

/** The body of a lane of clips. An empty one says what belongs there. */
export function ClipRows({ count, hint, children }: { count: number; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="clip-rows" style={{ height: rowsDown(count) }}>
      {hint && <p className="hint lane-hint">{hint}</p>}
      {children}
    </div>
  );
}
