import { hasPoses, isGroup, isLocked, trailOf } from '@moyun/core';
import { beatName } from '../../../base/document/names';
import { t } from '../../../base/i18n/translate';
import { currentScene, selectedMarks } from '../stageScene';
import type { Tool } from '../stageStore';
import { currentPath } from './currentPath';
import { currentDrawing, useSitting } from './sitting';

function lockHint(): string {
  const marks = selectedMarks();
  if (!marks.length || !marks.every(isLocked)) return '';
  return marks.every(({ beat }) => beat.locked)
    ? t('This mark is locked. Unlock it in the inspector.')
    : t('This mark is in a locked group.');
}

function pathHint(): string {
  const path = currentPath()?.path;
  if (!path) return t('Click a stroke, a bird, a puppet, a wash or a reveal to edit its points.');
  if (path.shape === 'points') return t('Shift-click to add a place where the ink touches. Drag one to move it.');
  return path.hasPressure
    ? t('Drag a point, or its side handles for pressure. Click the line to add one; Shift-click to extend it.')
    : t('Drag a point. Click the line to add one; Shift-click to extend it.');
}

function selectHint(): string {
  const [mark, ...others] = selectedMarks();
  if (!mark || others.length) return '';
  if (mark.parent) return t('Inside {name}. Escape comes out.', { name: beatName(mark.parent.beat) });
  if (currentScene().view.layout !== undefined && trailOf(mark))
    return t('Drag the mark to move all its keys, or a dot to move one.');
  if (hasPoses(mark.plan)) return t('Shift-drag the pivot to make the keys turn about it.');
  return isGroup(mark.beat) ? t('Double-click to go inside the group.') : '';
}

function brushHint(): string {
  if (!currentDrawing()) return t('Paint with a pen or the mouse. The stroke keeps your pressure and your timing.');
  return useSitting.getState().showsFinished
    ? t('The drawing is shown finished. Add to it at leisure, or press Space to see it appear.')
    : t('The next stroke joins the selected drawing.');
}

/** How to use a tool on what is selected. */
export function hintFor(tool: Tool): string {
  if (tool === 'brush') return brushHint();
  if (tool === 'hand') return t('Drag to pan. Pinch, or hold Ctrl and scroll, to zoom.');
  if (tool === 'path') return lockHint() || pathHint();
  if (!currentScene().marks.length) return t('A bare sheet. Pick a gesture from the library, or press B and paint.');
  return lockHint() || selectHint();
}
