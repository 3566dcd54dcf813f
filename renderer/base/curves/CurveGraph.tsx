import { type Curve, type Point, progressAt } from '@moyun/core';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef } from 'react';
import { dragEdit } from '../controls/drag';
import type { FieldProps } from '../controls/field';
import { edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { takeArrow } from './arrowKeys';
import { type CurveHandle, curveHandles } from './curveHandles';

const SAMPLES = 96;
const KEY_STEP = 0.02;

const plotted = ([x, y]: Point): string => `${x},${1 - y}`;

/** The points of a curve's line, in a unit square with y down. */
export function curvePoints(curve: Curve): string {
  return Array.from({ length: SAMPLES + 1 }, (_, i) => plotted([i / SAMPLES, progressAt(curve, i / SAMPLES)])).join(
    ' ',
  );
}

/** A curve that fills its parent, with handles for the pointer and the arrow keys. */
export function CurveGraph({ label, value, change }: FieldProps<Curve>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const handles = curveHandles(value);
  const line = useMemo(() => curvePoints(value), [value]);

  const press = (event: PointerEvent, { at: [x, y], movedTo }: CurveHandle): void => {
    event.stopPropagation();
    const { width, height } = box.current!.getBoundingClientRect();
    dragEdit(event, ({ dx, dy }) => change(movedTo([x + dx / width, y - dy / height])), { cursor: 'grabbing' });
  };
  const nudge = (event: KeyboardEvent, { at: [x, y], movedTo }: CurveHandle): void => {
    const arrow = takeArrow(event);
    if (arrow) edit(change(movedTo([x + arrow[0] * KEY_STEP, y + arrow[1] * KEY_STEP])));
  };

  return (
    <div className="curve-graph" ref={box} role="group" aria-label={label}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        {handles.map(
          ({ at, anchor }, index) =>
            anchor && <polyline key={index} className="curve-arm" points={`${plotted(anchor)} ${plotted(at)}`} />,
        )}
        <polyline points={line} />
      </svg>
      {handles.map((handle, index) => (
        <button
          key={index}
          aria-label={t('Handle {number}', { number: index + 1 })}
          title={t('Drag to bend the curve')}
          style={{ left: `${handle.at[0] * 100}%`, top: `${(1 - handle.at[1]) * 100}%` }}
          onPointerDown={(event) => press(event, handle)}
          onKeyDown={(event) => nudge(event, handle)}
        />
      ))}
    </div>
  );
}
