import { type Beat, clamp, EXIT_SETTINGS, updateBeat } from '@moyun/core';
import type { PointerEvent, ReactNode } from 'react';
import { t } from '../../../base/i18n/translate';
import { select } from '../../../base/selection/selection';
import { rowsDown } from '../clips/clipShape';
import { dragTime } from '../time/dragTime';

interface Props {
  readonly beat: Beat;
  readonly start: number;
  /** Seconds from its start to the end of its shot. */
  readonly room: number;
  readonly row: number;
  readonly scale: number;
  readonly locked?: boolean;
}

/** A thread for as long as a mark rests, then a wedge as it leaves. The inspector has the same two numbers. */
export function ExitBar({ beat, start, room, row, scale, locked }: Props): ReactNode {
  const { id, exit, duration } = beat;
  const shown = Math.min(exit.duration, room - duration - exit.after);
  if (exit.kind === 'stay' || shown <= 0) return null;
  const end = start + duration;
  const leaves = end + exit.after;

  const grab = (press: PointerEvent, field: 'after' | 'duration', origin: number, time: number): void => {
    press.stopPropagation();
    select({ kind: 'beat', id });
    const { min, max } = EXIT_SETTINGS[field];
    const secondsTo = (wanted: number): number => clamp(Number((wanted - origin).toFixed(6)), min, max);
    if (locked) return;
    dragTime(press, {
      time,
      cursor: field === 'after' ? 'grabbing' : 'col-resize',
      to: (piece, wanted) => updateBeat(piece, id, { exit: { ...exit, [field]: secondsTo(wanted) } }),
    });
  };

  return (
    <>
      <span className="beat-rest" style={{ left: end * scale, width: exit.after * scale, top: rowsDown(row) }} />
      <span
        className="beat-exit"
        title={t('Exit: {kind}', { kind: t(EXIT_SETTINGS.kind.options[exit.kind]) })}
        data-locked={locked || undefined}
        style={{ left: leaves * scale, width: shown * scale, top: rowsDown(row) }}
        onPointerDown={(press) => grab(press, 'after', end, leaves)}
      >
        {!locked && (
          <span
            className="clip-edge"
            data-edge="end"
            onPointerDown={(press) => grab(press, 'duration', leaves, leaves + shown)}
          />
        )}
      </span>
    </>
  );
}
