import { clamp } from '@moyun/core';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { edit, type Edit } from '../document/documentStore';
import { useTypedEdit } from '../document/typing';
import { t } from '../i18n/translate';
import { dragEdit } from './drag';
import type { FieldProps } from './field';
import { Refusal } from './Refusal';
import { type FieldUnit, readNumber, showNumber, stepFor } from './units';
import { useDraft } from './useDraft';

const FINE_DRAG = 0.1;
const LARGE_STEP = 10;
/** A drag across this many pixels spans the usual range, or across the field if that is wider. */
const MIN_DRAG_PIXELS = 160;

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly unit: FieldUnit;
  readonly usual?: readonly [number, number];
}

interface Props extends FieldProps<number> {
  readonly range: NumberRange;
  /** Words that stand in place of the number. */
  readonly shown?: string;
}

/** A bar to drag, and a number to click and type over. */
export function NumberField({ label, value, change, range, shown = showNumber(value, range.unit) }: Props): ReactNode {
  const { min, max, unit, usual: [low, high] = [min, max] } = range;
  const step = stepFor(unit, high - low);
  const within = (wanted: number): number => clamp(Number(wanted.toFixed(6)), min, max);
  const onStep = (wanted: number): number => within(Math.round(wanted / step) * step);
  const input = useRef<HTMLInputElement>(null);

  const entering = (text: string): Edit | undefined => {
    const typed = readNumber(text, unit);
    return typed === undefined ? undefined : change(unit === 'count' ? onStep(typed) : within(typed));
  };
  const [draft, refusal] = useDraft(shown, (text) => {
    const typed = entering(text);
    if (typed) edit(typed);
    return typed !== undefined || t('Type a value such as {example}.', { example: showNumber(value, unit) });
  });
  const isTyping = draft['data-typing'];
  useTypedEdit(isTyping && ((piece) => entering(draft.value)?.(piece) ?? piece));
  // What is typed next replaces the number.
  useLayoutEffect(() => {
    if (!isTyping && document.activeElement === input.current) input.current?.select();
  }, [isTyping, value]);

  const press = (event: PointerEvent<HTMLInputElement>): void => {
    const field = event.currentTarget;
    if (isTyping) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
    const perPixel = (high - low) / Math.max(field.clientWidth, MIN_DRAG_PIXELS);
    let [travel, lastDx] = [0, 0];
    dragEdit(
      event,
      ({ dx, event: { shiftKey } }) => {
        travel += (dx - lastDx) * (shiftKey ? FINE_DRAG : 1);
        lastDx = dx;
        return change(travel ? onStep(value + travel * perPixel) : value);
      },
      { cursor: 'ew-resize', onEnd: (outcome) => outcome === 'click' && field.focus() },
    );
  };
  const handleKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || isTyping) return draft.onKeyDown(event);
    event.preventDefault();
    edit(change(onStep(value + direction * step * (event.shiftKey ? LARGE_STEP : 1))));
  };

  // A range about zero fills from its middle.
  const shareOf = (number: number): number => clamp((number - low) / (high - low));
  const [from, to] = [shareOf(value), low === -high || unit === 'semitones' ? shareOf(0) : 0].sort((a, b) => a - b);
  return (
    <span className="field number-field">
      <span style={{ left: `${from * 100}%`, width: `${(to - from) * 100}%` }} />
      <input
        {...draft}
        ref={input}
        role="spinbutton"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuetext={shown}
        onPointerDown={press}
        onKeyDown={handleKey}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Refusal reason={refusal} />
    </span>
  );
}
