import { framesOn } from '@moyun/core';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { takeArrow } from '../../../base/curves/arrowKeys';
import { t } from '../../../base/i18n/translate';
import { transport, useTransport } from '../../../base/playback/transport';
import { addsToSelection } from '../../../base/selection/selection';
import { dragTime } from '../time/dragTime';
import { type Channel, showValue } from './channels';
import { chooseKeys, currentCurves, editCurves, useCurveEditor } from './curveEditor';
import { allowedKeyShift, type KeyGroup, movingKeys } from './keyEdits';
import { placeOn, type Plot } from './plot';
import { raised, valueStep } from './valueAxis';

interface Props {
  readonly plot: Plot;
  readonly channel: Channel;
  readonly index: number;
  readonly isChosen: boolean;
  readonly isInFront: boolean;
}

/** The stage shows the moment that is being changed, unless it is playing. */
function showMoment(time: number): void {
  if (!useTransport.getState().playing) transport.seek(time);
}

/** A key on the graph. Moving it moves every selected key. */
export function KeyPoint({ plot, channel, index, isChosen, isInFront }: Props): ReactNode {
  const { time, value } = channel.keys[index];

  const chooseAlone = (): void => {
    chooseKeys({ [channel.id]: [index] }, channel.id);
    showMoment(time);
  };
  const toggle = (): void => {
    const { chosen } = useCurveEditor.getState();
    const others = (chosen[channel.id] ?? []).filter((other) => other !== index);
    chooseKeys({ ...chosen, [channel.id]: isChosen ? others : [...others, index] }, channel.id);
  };
  const takeHold = (): readonly KeyGroup[] => {
    chooseKeys(isChosen ? useCurveEditor.getState().chosen : { [channel.id]: [index] }, channel.id);
    return currentCurves()!.groups;
  };

  const grab = (press: PointerEvent): void => {
    press.stopPropagation();
    if (press.button !== 0) return;
    if (addsToSelection(press)) return toggle();
    if (plot.locked) return chooseAlone();
    const [groups, { height }, timeBefore] = [takeHold(), plot.bounds(), transport.time];
    let reached = time;
    dragTime(press, {
      time,
      cursor: 'grabbing',
      to(piece, wanted, move) {
        if (!move) return piece;
        // Shift keeps to whichever way the hand has gone further.
        const only = move.event.shiftKey && (Math.abs(move.dx) > Math.abs(move.dy) ? 'time' : 'value');
        const seconds = only === 'value' ? 0 : allowedKeyShift(groups, wanted - time);
        const rise = only === 'time' ? 0 : -move.dy / height;
        reached = time + seconds;
        return movingKeys(groups, seconds, (old, owner) => raised(owner, plot.axisOf(owner), old, rise))(piece);
      },
      onShown: () => showMoment(reached),
      onEnd(outcome) {
        if (outcome === 'click') chooseAlone();
        else if (outcome === 'cancel') showMoment(timeBefore);
      },
    });
  };
  const handleKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') (event.shiftKey ? toggle : chooseAlone)();
    // The graph deletes what is selected, which must take in the key that has the focus.
    if (event.key === 'Delete' || event.key === 'Backspace') takeHold();
    const arrow = takeArrow(event);
    if (!arrow || plot.locked) return;
    const groups = takeHold();
    const seconds = allowedKeyShift(groups, framesOn(time, arrow[0], plot.fps) - time);
    editCurves(movingKeys(groups, seconds, (old, owner) => old + arrow[1] * valueStep(owner, plot.axisOf(owner))));
    showMoment(time + seconds);
  };

  const reading = t('{value} at {seconds} s', { value: showValue(channel, value), seconds: time.toFixed(2) });
  return (
    <button
      className="curve-key"
      tabIndex={isInFront ? 0 : -1}
      aria-label={t('{label} key {number}', { label: channel.label, number: index + 1 })}
      aria-description={reading}
      aria-pressed={isChosen}
      title={`${channel.label}: ${reading}`}
      data-front={isInFront}
      style={placeOn(plot, channel, time, value)}
      onPointerDown={grab}
      onKeyDown={handleKey}
    />
  );
}
