import { framesOn } from '@moyun/core';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { showContextMenu } from '../../../base/commands/ContextMenu';
import { currentPiece } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { transport, useTransport } from '../../../base/playback/transport';
import { addsToSelection } from '../../../base/selection/selection';
import { useDeletablePart } from '../../../base/selection/useDeletablePart';
import { type Channel, showValue } from '../curves/channels';
import {
  chooseKeys,
  currentCurves,
  type CurrentCurves,
  deleteChosenKeys,
  editCurves,
  openCurves,
  useCurveEditor,
} from '../curves/curveEditor';
import { type KeyGroup, movingKeys } from '../curves/keyEdits';
import { dragTime } from '../time/dragTime';
import { pressLanes } from '../time/marquee';

interface KeyProps {
  readonly channel: Channel;
  readonly index: number;
  readonly scale: number;
  readonly isChosen: boolean;
  readonly locked: boolean;
}

/** The values of a beat that have keys. Its progress and its exit are the curve editor's. */
export const keyedChannels = (curves?: CurrentCurves): Channel[] =>
  curves?.subject.channels.filter(({ isProgress }) => !isProgress) ?? [];

/** It shares its selection with the curve editor, and moves only in time. */
function LayerKey({ channel, index, scale, isChosen, locked }: KeyProps): ReactNode {
  const { time, value } = channel.keys[index];
  const choose = (isAdded: boolean): void => {
    const chosen = isAdded ? useCurveEditor.getState().chosen : {};
    const others = (chosen[channel.id] ?? []).filter((other) => other !== index);
    chooseKeys({ ...chosen, [channel.id]: isAdded && isChosen ? others : [...others, index] }, channel.id);
  };
  const goThere = (): void => {
    choose(false);
    if (!useTransport.getState().playing) transport.seek(time);
  };
  const takeHold = (): readonly KeyGroup[] => {
    if (!isChosen) choose(false);
    return currentCurves()!.groups;
  };
  const grab = (press: PointerEvent): void => {
    press.stopPropagation();
    if (press.button !== 0) return;
    if (addsToSelection(press)) return choose(true);
    if (locked) return goThere();
    const groups = takeHold();
    dragTime(press, {
      time,
      cursor: 'ew-resize',
      to: (piece, wanted) => movingKeys(groups, wanted - time)(piece),
      onEnd: (outcome) => outcome === 'click' && goThere(),
    });
  };
  const handleKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === 'Delete' || event.key === 'Backspace') return void takeHold();
    if (step) editCurves(movingKeys(takeHold(), framesOn(time, step, currentPiece().fps) - time));
    else if (event.key !== 'Enter') return;
    else if (event.shiftKey) choose(true);
    else goThere();
    event.preventDefault();
  };
  const reading = t('{value} at {seconds} s', { value: showValue(channel, value), seconds: time.toFixed(2) });
  return (
    <button
      className="lane-key"
      aria-label={t('{label} key {number}', { label: channel.label, number: index + 1 })}
      aria-description={reading}
      aria-pressed={isChosen}
      title={reading}
      style={{ left: time * scale }}
      onPointerDown={grab}
      onDoubleClick={openCurves}
      onKeyDown={handleKey}
      onContextMenu={(event) => (takeHold(), showContextMenu(event, [['deleteKeys', 'showCurves']]))}
    />
  );
}

/** A line for each keyed value of the selected beat. */
export function KeyLines({ curves, scale }: { curves: CurrentCurves; scale: number }): ReactNode {
  const { groups, subject } = curves;
  useDeletablePart({
    home: '.layer-keys',
    isMeant: (focused) => groups.length > 0 || focused.closest('.layer-keys') !== null,
    remove: deleteChosenKeys,
    letGo: () => groups.length && chooseKeys({}),
  });
  return keyedChannels(curves).map((channel) => {
    const [{ keys }, chosen] = [channel, groups.find((group) => group.channel === channel)?.indices];
    return (
      <div key={channel.id} className="layer-line layer-keys">
        <div className="lane-head">{channel.label}</div>
        <div className="lane-body" onPointerDown={pressLanes}>
          <span
            className="key-thread"
            style={{ left: keys[0].time * scale, width: (keys.at(-1)!.time - keys[0].time) * scale }}
          />
          {keys.map((_, index) => (
            <LayerKey
              key={index}
              {...{ channel, index, scale }}
              isChosen={chosen?.includes(index) ?? false}
              locked={subject.locked}
            />
          ))}
        </div>
      </div>
    );
  });
}
