import { cameraAt, cameraKeyTimes, cameraTimes, type Point, shotAt, transformPoint } from '@moyun/core';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { showNumber } from '../../../base/controls/units';
import { currentPiece, usePiece } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { useFrame } from '../../../base/playback/frameLoop';
import { transport } from '../../../base/playback/transport';
import { useSources } from '../../../base/sources/sources';
import { currentScene } from '../stageScene';
import { useStage } from '../stageStore';
import { dragCamera, keyCamera, nudgeCamera } from './cameraMoves';

const STEPS = 96;

/** Renders again when the playhead passes into another shot. */
function useShotOnStage(): ReturnType<typeof shotAt> {
  const [, setIndex] = useState(0);
  useFrame(() => setIndex(shotAt(currentPiece(), transport.time).index));
  return shotAt(usePiece(), transport.time);
}

/** The way that the middle of the frame goes over the shot, with a dot for each key. */
export function CameraPath(): ReactNode {
  const { shot, start } = useShotOnStage();
  const isEditable = useStage().tool === 'select';
  useSources();
  const { piece, view, toRoom } = currentScene();
  const placeAt = (time: number): Point => {
    const { x, y } = cameraAt(piece, shot, time, view);
    return transformPoint(toRoom, [x, y]);
  };
  // A key at the very end of the shot is nearest to its last frame.
  const goTo = (time: number): void => transport.seek(start + Math.min(time, shot.duration - 1 / piece.fps));
  const handleKey = (event: KeyboardEvent, time: number): void => {
    if (event.key === 'Enter') goTo(time);
    else if (event.key === 'Delete' || event.key === 'Backspace') keyCamera(time);
    else return nudgeCamera(event, time);
    event.preventDefault();
  };
  const line = cameraTimes(shot, STEPS, view.layout).map(placeAt).join(' ');
  return (
    <>
      <svg className="camera-path" aria-hidden>
        <polyline points={line} />
        <polyline points={line} />
      </svg>
      {cameraKeyTimes(shot, view.layout).map((time) => {
        const [left, top] = placeAt(time);
        const label = t('Camera key at {time}', { time: showNumber(time, 'seconds') });
        return (
          <button
            key={time}
            className="camera-key"
            style={{ left, top }}
            aria-label={label}
            title={label}
            disabled={!isEditable}
            onPointerDown={(event) => dragCamera(event, time, (outcome) => outcome === 'click' && goTo(time))}
            onKeyDown={(event) => handleKey(event, time)}
          />
        );
      })}
    </>
  );
}
