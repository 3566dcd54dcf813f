import { frameExtent, framingOf } from '@moyun/core';
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useSize } from '../../base/controls/useSize';
import { useWheel } from '../../base/controls/useWheel';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useDropPlace } from '../../base/placing/dropPlace';
import { showSelectionMenu } from '../../base/selection/selectionMenu';
import { frameBox } from '../../base/viewport/viewport';
import { CameraBox, CameraGrips } from './camera/CameraBox';
import { CameraPath } from './camera/CameraPath';
import { Guides } from './Guides';
import { dragViewport, isPanning, panOrZoomByWheel } from './navigation';
import { PassNote } from './PassNote';
import { Picture } from './Picture';
import { Reference } from './Reference';
import { StageHint } from './StageHint';
import { currentScene, inRoom, onSheet } from './stageScene';
import { changeViewport, useLayout, useStage } from './stageStore';
import { handleStageKey } from './tools/keys';
import { ToolLayer } from './tools/ToolLayer';

/** Looks onto the frame, which may be zoomed and panned, and takes the pointer and the keys. */
export function StageWindow(): ReactNode {
  const [pane, room] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const roomSize = useSize(room);
  const layout = useLayout();
  const frame = useDocument(useShallow(({ piece }) => framingOf(piece, layout)));
  const { viewport, tool, isFullScreen } = useStage(
    useShallow(({ viewport, tool, isFullScreen }) => ({ viewport, tool, isFullScreen })),
  );
  const { showsSheet } = viewport;
  const paper = useDocument(({ piece }) => piece.palette.paper);

  useLayoutEffect(() => {
    if (roomSize.width > 0 && roomSize.height > 0) changeViewport(() => ({ room: roomSize }));
  }, [roomSize]);
  useWheel(pane, (event) => panOrZoomByWheel(room.current!, event));
  useDropPlace(pane, (pointer) => {
    const scene = currentScene();
    const [x, y] = onSheet(scene, inRoom(room.current!, pointer));
    const [width, height] = frameExtent(scene.view.width / scene.view.height);
    return { time: scene.view.time, x: 0.5 + x / width, y: 0.5 + y / height };
  });

  const pan = (event: PointerEvent): void => {
    if (!isFullScreen && isPanning(event, tool)) dragViewport(event, viewport.pan, changeViewport);
  };
  const aids = (
    <>
      <Reference />
      <Guides />
    </>
  );
  return (
    <div
      ref={pane}
      className="stage-window"
      role="application"
      aria-label={t('Frame')}
      aria-describedby="stage-hint"
      tabIndex={0}
      data-tool={tool}
      onPointerDownCapture={({ currentTarget }) => currentTarget.toggleAttribute('data-pressed', true)}
      onBlur={({ currentTarget }) => currentTarget.removeAttribute('data-pressed')}
      onPointerDown={pan}
      onKeyDown={handleStageKey}
      onContextMenu={tool === 'select' && !isFullScreen ? showSelectionMenu : undefined}
    >
      <div className="stage-room" data-room ref={room}>
        {roomSize.width > 0 && viewport.room.width > 0 && (
          <>
            <div
              className="picture"
              data-sheet={showsSheet || undefined}
              style={showsSheet ? { background: paper } : frameBox(viewport, frame)}
            >
              <Picture />
              {showsSheet ? <CameraBox className="camera-frame">{aids}</CameraBox> : aids}
            </div>
            {!isFullScreen && <ToolLayer />}
            {showsSheet && <CameraPath />}
            {showsSheet && tool === 'select' && <CameraGrips />}
          </>
        )}
      </div>
      <PassNote />
      <StageHint />
    </div>
  );
}
