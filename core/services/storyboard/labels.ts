import type { Translate } from '../../basics/i18n/english';
import { gestureOf } from '../../library/gestures/registry';
import { isGroup } from '../../piece/family';
import type { Beat, Piece } from '../../piece/schema';
import { pieceDuration, type PlacedShot } from '../../piece/timing';
import type { Entry } from './entries';

const MOST_LETTERS = 40;

/** Its name; or else the words or the file that it shows, which then follow a swap; or else its gesture's name. */
export function beatLabel(
  { name, gesture, params = {} }: Pick<Beat, 'name' | 'gesture'> & Partial<Pick<Beat, 'params'>>,
  t: Translate,
): string {
  const file = /([^/\\]+)\.\w+$/.exec(String(params.source ?? ''))?.[1];
  const words = [
    ...String(params.text ?? '')
      .trim()
      .split('\n')[0],
  ]
    .slice(0, MOST_LETTERS)
    .join('');
  return name || file || words || t(gestureOf({ gesture }).label);
}

export function shotLabel({ shot, index }: Pick<PlacedShot, 'shot' | 'index'>, t: Translate): string {
  return shot.name?.trim() || t('Shot {number}', { number: index + 1 });
}

/** How many marks make an entry, if more than one does. */
export function marksLabel({ beats }: Entry, t: Translate): string | undefined {
  const count = beats.filter((beat) => !isGroup(beat)).length;
  return count > 1 ? t('{count} marks', { count }) : undefined;
}

export function shotNumber(index: number): string {
  return String(index + 1).padStart(2, '0');
}

/** Minutes and seconds, with tenths only if there are any. */
export function clock(seconds: number): string {
  const tenths = Math.round(10 * seconds);
  const whole = `${Math.floor(tenths / 600)}:${String(Math.floor(tenths / 10) % 60).padStart(2, '0')}`;
  return tenths % 10 ? `${whole}.${tenths % 10}` : whole;
}

export function spanLabel(start: number, duration: number): string {
  return `${clock(start)} – ${clock(start + duration)}`;
}

/** Its length, its shots and its format, on one line. */
export function pieceFacts(piece: Piece, t: Translate): string {
  const { shots, width, height, fps } = piece;
  const count = shots.length === 1 ? t('1 shot') : t('{count} shots', { count: shots.length });
  return [clock(pieceDuration(piece)), count, `${width} × ${height}`, t('{fps} fps', { fps })].join('  ·  ');
}
