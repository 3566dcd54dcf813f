import { sheetInView, transformRect } from '@moyun/core';
import { Diamond, Video } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { t } from '../../../base/i18n/translate';
import { useFrame } from '../../../base/playback/frameLoop';
import { useSources } from '../../../base/sources/sources';
import { sheetToRoom } from '../sheetViewport';
import { currentView, useStage } from '../stageStore';
import { pieceOnStage } from '../tools/sitting';
import { dragCamera, dragCameraCorner, nudgeCamera } from './cameraMoves';

const EDGES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top left', 'top right', 'bottom right', 'bottom left'];

/** Lies where the camera's rectangle is on the whole sheet, and travels with it at no cost to React. */
export function CameraBox({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useFrame(() => {
    const view = { ...currentView(), sources: useSources.getState().sources };
    const seen = sheetInView(pieceOnStage(), view);
    const [left, top, right, bottom] = transformRect(sheetToRoom(useStage.getState().viewport, view, seen), seen);
    const box = { left, top, width: right - left, height: bottom - top };
    for (const [name, pixels] of Object.entries(box)) element.current!.style.setProperty(name, `${pixels}px`);
  });
  return (
    <div ref={element} className={className}>
      {children}
    </div>
  );
}

/** What the camera is moved, resized and keyed by. The pointer passes through its middle, to the marks. */
export function CameraGrips(): ReactNode {
  return (
    <CameraBox className="camera-grips">
      {EDGES.map((edge) => (
        <span key={edge} className="camera-edge" data-at={edge} onPointerDown={(event) => dragCamera(event)} />
      ))}
      {CORNERS.map((corner) => (
        <span key={corner} className="camera-corner" data-at={corner} onPointerDown={dragCameraCorner} />
      ))}
      <span className="camera-tab">
        <button
          aria-label={t('Camera')}
          title={t('Drag the camera, or use the arrow keys. Alt+↑ and Alt+↓ zoom it.')}
          onPointerDown={(event) => dragCamera(event)}
          onKeyDown={(event) => nudgeCamera(event)}
        >
          <Video />
        </button>
        <CommandButton id="keyCamera" icon={Diamond} />
      </span>
    </CameraBox>
  );
}
