import { clamp, type Point } from '@moyun/core';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { dragEdit } from '../../../base/controls/drag';
import { takeArrow } from '../../../base/curves/arrowKeys';
import type { Edit } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { transport } from '../../../base/playback/transport';
import type { Channel } from './channels';
import { editCurves } from './curveEditor';
import { placeOn, type Plot } from './plot';
import { bendSegment, type Side } from './segments';

/** An arrow key moves a handle by this share of its segment, or of the plot's height. */
const KEY_STEP = 0.02;
/** This near the ends of a segment, a bend hardly shows. */
const END_SHARE = 0.1;

export interface Handle {
  /** The segment's, which is that of the key it leaves. */
  readonly index: number;
  readonly side: Side;
  readonly at: Point;
}

/** A Bézier handle. The one across its key stays in line with it, unless Alt is held. */
export function HandlePoint({ plot, channel, index, side, at }: Handle & { plot: Plot; channel: Channel }): ReactNode {
  const { keys, range } = channel;
  const [from, to] = [keys[index].time, keys[index + 1].time];
  const { low, high } = plot.axisOf(channel);

  const bending = (seconds: number, rise: number, altKey: boolean): Edit => {
    const margin = (to - from) * END_SHARE;
    transport.reveal(from + margin, to - margin, (from + to) / 2);
    const point: Point = [at[0] + seconds, clamp(at[1] + rise * (high - low), range.min, range.max)];
    return channel.store(bendSegment(keys, index, side, point, !altKey));
  };
  const grab = (press: PointerEvent): void => {
    press.stopPropagation();
    const { height } = plot.bounds();
    dragEdit(press, ({ dx, dy, event }) => bending(dx / plot.scale, -dy / height, event.altKey), {
      cursor: 'grabbing',
    });
  };
  const nudge = (event: KeyboardEvent): void => {
    const arrow = takeArrow(event);
    if (arrow) editCurves(bending(arrow[0] * KEY_STEP * (to - from), arrow[1] * KEY_STEP, event.altKey));
  };

  return (
    <button
      className="curve-handle"
      aria-label={t('Handle {number}', { number: 2 * index + side + 1 })}
      title={t('Drag to bend the curve')}
      style={placeOn(plot, channel, ...at)}
      onPointerDown={grab}
      onKeyDown={nudge}
    />
  );
}
