// What the pointer and the keys do on the bare graph.
import { keyedValue, nearestFrameTime } from '@moyun/core';
import type { KeyboardEvent, MouseEvent, PointerEvent } from 'react';
import { keysOf } from '../../../base/commands/keys';
import { transport } from '../../../base/playback/transport';
import { addsToSelection } from '../../../base/selection/selection';
import { dragBox } from '../time/marquee';
import { timeAt } from '../time/pointerTime';
import type { Channel } from './channels';
import { addKey, chooseKeys, type CurrentCurves, deleteChosenKeys, useCurveEditor } from './curveEditor';
import type { Plot } from './plot';
import { depthOf, raised } from './valueAxis';

/** A double-click this near the line puts its key on the line. */
const ON_LINE_PIXELS = 8;

function heightOf(plot: Plot, channel: Channel, value: number): number {
  const { top, height } = plot.bounds();
  return top + height * depthOf(plot.axisOf(channel), value);
}

function chooseWhere(channels: readonly Channel[], isChosen: (channel: Channel, index: number) => boolean): void {
  const places = (channel: Channel): number[] => [...channel.keys.keys()].filter((index) => isChosen(channel, index));
  chooseKeys(Object.fromEntries(channels.map((channel) => [channel.id, places(channel)])));
}

/** A drag selects the keys in its box. A click selects none, and brings the playhead. */
export function pressPlot(press: PointerEvent<HTMLElement>, plot: Plot, { subject }: CurrentCurves): void {
  if (press.button !== 0) return;
  const before = useCurveEditor.getState().chosen;
  const kept = addsToSelection(press) ? before : {};
  const time = timeAt(press.clientX);
  dragBox(
    press,
    press.currentTarget,
    ({ from, to, top, bottom }) =>
      chooseWhere(subject.channels, (channel, index) => {
        const key = channel.keys[index];
        const y = heightOf(plot, channel, key.value);
        return kept[channel.id]?.includes(index) || (key.time >= from && key.time <= to && y >= top && y <= bottom);
      }),
    (outcome) => {
      if (outcome !== 'drop') chooseKeys(outcome === 'cancel' ? before : kept);
      if (outcome === 'click') transport.seek(time);
    },
  );
}

export function addKeyAtPointer(click: MouseEvent, plot: Plot, { front }: CurrentCurves): void {
  if (!front || plot.locked || (click.target as Element).closest('button')) return;
  const time = nearestFrameTime(timeAt(click.clientX), plot.fps);
  const onLine = keyedValue(front.keys, time);
  const above = heightOf(plot, front, onLine) - click.clientY;
  const value = raised(front, plot.axisOf(front), onLine, above / plot.bounds().height);
  addKey(front, time, Math.abs(above) > ON_LINE_PIXELS ? value : undefined);
}

/** While the graph has the focus, these keys concern its keys and not the clip that it shows. */
export function handlePlotKey(event: KeyboardEvent<HTMLElement>, { subject, groups }: CurrentCurves): void {
  const keys = keysOf(event.nativeEvent);
  if (keys === 'Delete' || keys === 'Backspace') {
    event.currentTarget.focus();
    deleteChosenKeys();
  } else if (keys === 'Mod+A') chooseWhere(subject.channels, () => true);
  else if (keys === 'Escape' && groups.length) chooseKeys({});
  // Keys have no clipboard, and cutting would take their clip.
  else if (keys !== 'Mod+X' || !groups.length) return;
  event.preventDefault();
}
