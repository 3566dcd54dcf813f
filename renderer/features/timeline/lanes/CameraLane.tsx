import {
  CAMERA_PARAMS,
  clamp,
  editIn,
  framesOn,
  keyAt,
  keyTimes,
  moveKeys,
  placeShots,
  removeKeys,
  resolveParams,
  seenIn,
  type Shot,
  updateShot,
} from '@moyun/core';
import { type KeyboardEvent, memo, type PointerEvent, type ReactNode } from 'react';
import { showNumber } from '../../../base/controls/units';
import { type Edit, edit } from '../../../base/document/documentStore';
import { beatName, shotName } from '../../../base/document/names';
import { t } from '../../../base/i18n/translate';
import { transport } from '../../../base/playback/transport';
import { select, useIsSelected } from '../../../base/selection/selection';
import { useLayout } from '../../stage/stageStore';
import { overlaps } from '../clips/clipShape';
import { chooseClip } from '../clips/pressClip';
import { openCurves } from '../curves/curveEditor';
import { dragTime } from '../time/dragTime';
import type { LaneProps } from '../time/lane';

/** A shot narrower than this shows only whether its camera moves. */
const DESCRIBED_PIXELS = 48;

interface Props {
  readonly shot: Shot;
  readonly index: number;
  readonly start: number;
  readonly scale: number;
  readonly fps: number;
  readonly layout?: string;
}

const isDelete = ({ key }: KeyboardEvent): boolean => key === 'Delete' || key === 'Backspace';

/** What the camera does in a shot, in a few words. */
function movesOf({ shot: { camera: whole, beats }, layout }: Props): string[] {
  const camera = seenIn(whole, layout);
  const { push, driftX, driftY, follow } = resolveParams(CAMERA_PARAMS, camera);
  const followed = beats.find(({ id }) => id === follow);
  const amount = showNumber(Math.abs(push), 'share');
  const moves = [
    push !== 0 && (push > 0 ? t('Pushes in {amount}', { amount }) : t('Pulls back {amount}', { amount })),
    (driftX !== 0 || driftY !== 0) && t('Drifts'),
    followed && t('Follows {name}', { name: beatName(followed) }),
    keyTimes(camera).length > 0 && t('Keyed'),
  ];
  return moves.filter((move) => typeof move === 'string');
}

/** Where the keys at `from` may land: short of `to`, if they would replace other keys there. */
function freeTime(camera: Shot['camera'], from: number, to: number, fps: number): number {
  const isTaken = Object.keys(CAMERA_PARAMS).some((name) => keyAt(camera, name, from) && keyAt(camera, name, to));
  if (!isTaken) return to;
  return Math.abs(to - from) < 1.5 / fps ? from : freeTime(camera, from, to - Math.sign(to - from) / fps, fps);
}

/** All the camera's keys at one moment. */
function CameraKey({ shot, start, scale, fps, layout, time }: Props & { time: number }): ReactNode {
  const label = t('Keys at {seconds} s', { seconds: (start + time).toFixed(2) });
  const goThere = (): void => {
    select({ kind: 'shot', id: shot.id });
    transport.seek(start + time);
  };
  const changing =
    (change: (camera: Shot['camera']) => Shot['camera']): Edit =>
    (piece) =>
      updateShot(piece, shot.id, ({ camera }) => ({ camera: editIn(camera, CAMERA_PARAMS, layout, change) }));
  const movedTo = (wanted: number): Edit =>
    changing((camera) => moveKeys(camera, time, freeTime(camera, time, clamp(wanted, 0, shot.duration), fps)));
  const grab = (press: PointerEvent): void =>
    dragTime(press, {
      time: start + time,
      cursor: 'ew-resize',
      to: (piece, wanted) => movedTo(wanted - start)(piece),
      onEnd: (outcome) => outcome === 'click' && goThere(),
    });
  const handleKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === 'Enter') goThere();
    if (isDelete(event)) {
      if (!event.repeat) edit(changing((camera) => removeKeys(camera, CAMERA_PARAMS, time)));
    } else if (step && event.altKey) edit(movedTo(framesOn(time, step, fps)));
    else return;
    event.preventDefault();
  };
  return (
    <button
      className="lane-key"
      aria-label={label}
      title={label}
      style={{ left: (start + time) * scale }}
      onPointerDown={grab}
      onKeyDown={handleKey}
    />
  );
}

const CameraMove = memo(function CameraMove(props: Props): ReactNode {
  const { shot, start, scale, layout } = props;
  const item = { kind: 'shot', id: shot.id } as const;
  const isSelected = useIsSelected(item);
  const moves = movesOf(props);
  const words = moves.join(' · ') || t('Still');
  const isDescribed = shot.duration * scale >= DESCRIBED_PIXELS;
  if (!isDescribed && !moves.length) return null;
  // Its shot is what is selected, but the camera is what was pointed at.
  const handleKey = (event: KeyboardEvent): void => {
    if (!isDelete(event) || !isSelected) return;
    event.preventDefault();
    const camera =
      layout === undefined ? { params: {} } : editIn(shot.camera, CAMERA_PARAMS, layout, () => ({ params: {} }));
    edit((piece) => updateShot(piece, shot.id, { camera }));
  };
  return (
    <>
      <button
        className="camera-move"
        tabIndex={isSelected ? 0 : -1}
        aria-label={t('Camera of {shot}: {moves}', { shot: shotName(props), moves: words })}
        aria-pressed={isSelected}
        title={words}
        data-moves={moves.length > 0}
        style={{ left: start * scale, width: shot.duration * scale }}
        onPointerDown={(press) => press.stopPropagation()}
        onClick={() => chooseClip(item)}
        onDoubleClick={openCurves}
        onKeyDown={handleKey}
      >
        {isDescribed && <span>{words}</span>}
      </button>
      {isDescribed &&
        keyTimes(seenIn(shot.camera, layout)).map((time, order) => <CameraKey key={order} {...props} time={time} />)}
    </>
  );
});

export function CameraLane({ piece, scale, from, to }: LaneProps): ReactNode {
  const layout = useLayout();
  return (
    <div className="camera-row">
      {placeShots(piece)
        .filter(({ shot, start }) => overlaps({ start, duration: shot.duration }, from, to))
        .map((placed) => (
          <CameraMove key={placed.shot.id} {...placed} scale={scale} fps={piece.fps} layout={layout} />
        ))}
    </div>
  );
}
