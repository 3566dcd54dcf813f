import type { ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { usePreview } from '../../base/playback/previewState';
import { selectedMarks } from './stageScene';
import { type Tool, useStage } from './stageStore';
import { currentPath } from './tools/currentPath';
import { currentDrawing, useSitting } from './tools/sitting';
import { usePausedScene } from './tools/usePausedScene';

function pathHint(): string {
  const path = currentPath()?.path;
  if (!path) return t('Click a stroke, a bird, a puppet, a wash or a reveal to edit its points.');
  if (path.shape === 'points') return t('Shift-click to add a place where the ink touches. Drag one to move it.');
  return path.hasPressure
    ? t('Drag a point, or its side handles for pressure. Click the line to add one; Shift-click to extend it.')
    : t('Drag a point. Click the line to add one; Shift-click to extend it.');
}

function brushHint(): string {
  if (!currentDrawing()) return t('Paint with a pen or the mouse. The stroke keeps your pressure and your timing.');
  return useSitting.getState().showsFinished
    ? t('The drawing is shown finished. Add to it at leisure, or press Space to see it appear.')
    : t('The next stroke joins the selected drawing.');
}

function hintFor(tool: Tool, isBare: boolean): string {
  if (tool === 'brush') return brushHint();
  if (tool === 'hand') return t('Drag to pan. Pinch, or hold Ctrl and scroll, to zoom.');
  const marks = selectedMarks();
  if (marks.length && marks.every(({ beat }) => beat.locked))
    return t('This mark is locked. Unlock it in the inspector.');
  if (tool === 'path') return pathHint();
  return isBare ? t('A bare sheet. Pick a gesture from the library, or press B and paint.') : '';
}

/** One line under the frame: what the stage is busy with, or else how to use the current tool. */
export function StageHint(): ReactNode {
  const { isComplete, isCaching } = usePreview();
  const { tool, isDrawingToSave } = useStage();
  useSitting();
  const scene = usePausedScene();
  const busy =
    (isDrawingToSave && t('Drawing the frame…')) ||
    (!isComplete && t('Preparing ink…')) ||
    (isCaching && t('Sharpening the loop…'));
  const hint = scene && hintFor(tool, scene.marks.length === 0);
  return (
    <div className="stage-hint">
      {busy && <span className="stage-busy">{busy}</span>}
      <p id="stage-hint">{hint}</p>
    </div>
  );
}
