import { BRUSH_TOOL, type BrushSample, paintInto, transformPoint } from '@moyun/core';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { drag } from '../../../base/controls/drag';
import { pigmentColour } from '../../../base/document/pigmentLooks';
import { t } from '../../../base/i18n/translate';
import { transport } from '../../../base/playback/transport';
import { addAndSelect } from '../../../base/selection/itemKinds';
import { select } from '../../../base/selection/selection';
import { currentScene, inRoom, onSheet, type StageScene } from '../stageScene';
import { brushPigment, useStage } from '../stageStore';
import { brushTarget, currentDrawing, showFinished } from './sitting';

const TOLERANCE_PIXELS = 1.25;
/** Minutes of painting without a lift. The stroke ends there. */
const MOST_SAMPLES = 20_000;
const THINNEST_PIXELS = 0.75;
/** Clear water leaves no colour, so its line is a sheen that shows on pale paper and on dark. */
const WATER_COLOUR = '#b4c8d2';

/** A plain line as wide as the stroke will be, which follows the hand with no wait for a bake. */
function sketch(canvas: HTMLCanvasElement, scene: StageScene, samples: readonly BrushSample[], radius: number): void {
  const context = canvas.getContext('2d')!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineCap = 'round';
  context.strokeStyle = pigmentColour(scene.piece.palette, brushPigment(scene.piece)) ?? WATER_COLOUR;
  let from = transformPoint(scene.toRoom, [samples[0].x, samples[0].y]);
  for (const [x, y, pressure = 1] of BRUSH_TOOL.points(samples, radius)) {
    context.lineWidth = Math.max(THINNEST_PIXELS, 2 * radius * pressure * scene.scale);
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...(from = transformPoint(scene.toRoom, [x, y])));
    context.stroke();
  }
}

/** Follows a press as one stroke, which joins the current drawing on release, or starts one at the playhead. */
export function paint(press: ReactPointerEvent, canvas: HTMLCanvasElement): void {
  if (press.button !== 0 || !press.isPrimary) return;
  transport.pause();
  showFinished();
  const scene = currentScene();
  const { viewport } = useStage.getState();
  const { dilution, ...kept } = useStage.getState().brush;
  const brush = { ...kept, pigment: brushPigment(scene.piece), strength: Number((1 - dilution).toFixed(2)) };
  const radius = BRUSH_TOOL.radius(brush);
  const samples: BrushSample[] = [];
  const follow = (events: readonly PointerEvent[]): void => {
    for (const event of events.slice(0, MOST_SAMPLES - samples.length)) {
      const [x, y] = onSheet(scene, inRoom(canvas, event));
      const force = event.pointerType === 'mouse' ? undefined : event.pressure;
      samples.push({ x, y, force, seconds: event.timeStamp / 1000 });
    }
    sketch(canvas, scene, samples, radius);
  };
  const commit = (): void => {
    const painting = { samples, brush, tolerance: TOLERANCE_PIXELS / scene.scale };
    const target = brushTarget();
    addAndSelect('beat', (piece) => paintInto(piece, scene.view, painting, target, t('Drawing')));
    const drawing = currentDrawing();
    if (drawing) select({ kind: 'beat', id: drawing.beat.id });
  };

  canvas.width = viewport.room.width * devicePixelRatio;
  canvas.height = viewport.room.height * devicePixelRatio;
  canvas.style.filter = `opacity(${brush.strength})`;
  canvas.dataset.wet = '';
  follow([press.nativeEvent]);
  // A pen reports several times a frame, and the page is told once.
  const moves = (event: PointerEvent): PointerEvent[] => [...event.getCoalescedEvents().slice(0, -1), event];
  drag(press, ({ event }) => canvas.isConnected && follow(moves(event)), {
    cursor: 'crosshair',
    traces: true,
    onEnd(outcome) {
      delete canvas.dataset.wet;
      if (outcome === 'cancel') canvas.width = 0;
      else commit();
    },
  });
}
