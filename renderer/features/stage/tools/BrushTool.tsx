import { BRUSH_TOOL } from '@moyun/core';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { inRoom } from '../stageScene';
import { useStage } from '../stageStore';
import { Overlay } from './Overlay';
import { paint } from './painting';
import { usePausedScene } from './usePausedScene';

export function BrushTool(): ReactNode {
  const scene = usePausedScene();
  const brush = useStage((state) => state.brush);
  const [sketch, ring] = [useRef<HTMLCanvasElement>(null), useRef<SVGCircleElement>(null)];
  const follow = (event: PointerEvent): void =>
    ring.current?.setAttribute('transform', `translate(${inRoom(event.currentTarget, event)})`);
  return (
    <>
      <canvas ref={sketch} className="brush-sketch" width={0} aria-hidden />
      <Overlay onPointerDown={(event) => paint(event, sketch.current!)} onPointerMove={follow}>
        <circle ref={ring} className="brush-ring" r={scene ? BRUSH_TOOL.radius(brush) * scene.scale : 0} />
      </Overlay>
    </>
  );
}
