import {
  type Curve,
  findBeat,
  type Keyed,
  moveKeys,
  type Piece,
  pieceDuration,
  placeShots,
  progressAt,
  updateBeat,
  updateShot,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { CurveGraph } from '../../curves/CurveGraph';
import { t } from '../../i18n/translate';
import { transport } from '../../playback/transport';
import { useSelection } from '../../selection/selection';
import { dragTime } from '../dragTime';
import type { LaneProps } from '../lane';

interface KeysProps {
  readonly holder: Keyed;
  /** When the holder's own clock starts. */
  readonly start: number;
  readonly scale: number;
  move(piece: Piece, from: number, to: number): Piece;
}

/** One diamond for each moment that has keys: click to go there, drag to retime them. */
function Keys({ holder, start, scale, move }: KeysProps): ReactNode {
  const times = new Set(
    Object.values(holder.keys ?? {})
      .flatMap((keys) => (Array.isArray(keys) ? keys : []))
      .map(({ time }) => time as number),
  );
  return [...times].map((time) => {
    const goThere = (): void => transport.seek(start + time);
    const label = t('Keys at {seconds} s', { seconds: (start + time).toFixed(2) });
    const to = (piece: Piece, wanted: number): Piece => move(piece, time, Math.max(0, wanted) - start);
    return (
      <button
        key={time}
        className="lane-key"
        aria-label={label}
        title={label}
        style={{ left: (start + time) * scale }}
        onPointerDown={(event) =>
          dragTime(event, { id: '', time: start + time, cursor: 'ew-resize', to, onClick: goThere })
        }
        onKeyDown={({ key }) => key === 'Enter' && goThere()}
      />
    );
  });
}

/** The selected beat's progress and keys, or the keys of the selected shot's camera. */
export function CurveLane({ piece, scale }: LaneProps): ReactNode {
  const { id = '' } = useSelection().selected;
  const found = findBeat(piece, id);
  if (!found) {
    const placed = placeShots(piece).find(({ shot }) => shot.id === id);
    if (!placed?.shot.camera.keys)
      return <p className="hint lane-hint">{t('Select a beat to shape how it is drawn.')}</p>;
    const move: KeysProps['move'] = (base, from, to) =>
      updateShot(base, id, ({ camera }) => ({ camera: moveKeys(camera, from, to) }));
    return <Keys holder={placed.shot.camera} start={placed.start} scale={scale} move={move} />;
  }

  const { beat } = found;
  const start = found.start + beat.start;
  const [left, width] = [start * scale, beat.duration * scale];
  const level = (share: number): string => `${(1 - progressAt(beat.curve, share)) * 100}%`;
  const change = (curve: Curve) => (base: Piece) => updateBeat(base, id, { curve });
  const move: KeysProps['move'] = (base, from, to) =>
    updateBeat(base, id, (now) => ({ keys: moveKeys(now, from, to).keys }));
  return (
    <>
      <div className="curve-plot">
        <hr style={{ left: 0, width: left, top: level(0) }} />
        <hr
          style={{ left: left + width, width: Math.max(0, pieceDuration(piece) * scale - left - width), top: level(1) }}
        />
        <div style={{ left, width }}>
          <CurveGraph label={t('Progress')} value={beat.curve} change={change} />
        </div>
      </div>
      <Keys holder={beat} start={start} scale={scale} move={move} />
    </>
  );
}
