import { invert, moveMarks, type Point, transformVector } from '@moyun/core';
import type { KeyboardEvent } from 'react';
import { arrowSteps } from '../../../base/controls/arrowSteps';
import { edit } from '../../../base/document/documentStore';
import { select } from '../../../base/selection/selection';
import { pannedTo } from '../../../base/viewport/viewport';
import { currentScene, idsOf, selectedMarks } from '../stageScene';
import { changeViewport, useStage } from '../stageStore';
import { currentPath, type CurrentPath, holdPoint, removePoint, splice, splitAtPoint } from './currentPath';
import { usePathChoice } from './pathStore';
import { itemOf } from './picking';

const PAN_PIXELS = 40;
const PRESSURE_STEP = 0.05;

/** The next in a ring, or with none chosen the first or the last. */
function stepped<Item>(items: readonly Item[], current: number, by: 1 | -1): Item | undefined {
  return items.at((current < 0 && by < 0 ? -1 : current + by) % items.length);
}

/** Selects the next point of the current path, or else the next mark or group of the same group, and gives the stage the keys. */
export function stepSelection(by: 1 | -1): void {
  document.querySelector<HTMLElement>('.stage-window')?.focus();
  const current = currentPath();
  if (current) {
    const addresses = current.path.runs.flatMap((points, run) => points.map((_, index) => ({ run, index })));
    const address = stepped(addresses, current.path.runs.flat().indexOf(current.held?.point ?? [0, 0]), by);
    return address && holdPoint(current, address);
  }
  const selected = selectedMarks().at(-1);
  const marks = currentScene().marks.filter(({ placed }) => placed.parent === selected?.placed.parent);
  const mark = stepped(marks, marks.indexOf(selected!), by);
  if (mark) select(itemOf(mark));
}

/** Enter goes into the selected group, and Escape out to the group round the selection. Says whether it went. */
function crossGroup({ key }: KeyboardEvent): boolean {
  const selected = selectedMarks().at(-1);
  const inner = selected && currentScene().marks.find(({ placed }) => placed.parent === selected.placed);
  const next = key === 'Enter' ? inner : key === 'Escape' ? selected?.parent : undefined;
  if (next) select(itemOf(next));
  return Boolean(next);
}

/** Says whether the key meant anything to the held point. */
function editPoint(current: CurrentPath, { key, altKey }: KeyboardEvent, offset?: Point): boolean {
  if (!current.held) return false;
  const {
    address,
    point: [x, y, pressure],
  } = current.held;
  if (key === 'Escape') usePathChoice.setState({ point: undefined });
  else if (key === 'Delete' || key === 'Backspace') removePoint(current);
  else if (key === 'Enter') splitAtPoint(current);
  else if (!offset) return false;
  else if (!altKey) {
    const [dx, dy] = transformVector(invert(current.path.toSheet), offset);
    edit(splice(current, address, 1, [x + dx, y + dy, pressure]));
  } else if (pressure !== undefined && offset[1]) {
    edit(splice(current, address, 1, [x, y, pressure - Math.sign(offset[1]) * PRESSURE_STEP]));
  }
  return true;
}

function usesKey(event: KeyboardEvent): boolean {
  const { tool, isFullScreen } = useStage.getState();
  if (isFullScreen || event.ctrlKey || event.metaKey || event.target !== event.currentTarget) return false;
  const [arrow, { view }, current, marks] = [arrowSteps(event), currentScene(), currentPath(), selectedMarks()];
  const filmPixel = 1 / Math.min(view.width, view.height);
  const offset: Point | undefined = arrow && [arrow[0] * filmPixel, arrow[1] * filmPixel];
  if (current && editPoint(current, event, offset)) return true;
  if (tool === 'select' && crossGroup(event)) return true;

  if (event.key === 'Escape' && tool !== 'select') useStage.setState({ tool: 'select' });
  else if (!arrow || event.altKey) return false;
  else if (tool === 'hand') {
    const [dx, dy] = arrow.map((steps) => Math.sign(steps) * PAN_PIXELS);
    changeViewport((viewport, frame) => pannedTo(viewport, frame, [viewport.pan[0] - dx, viewport.pan[1] - dy]));
  } else if (tool === 'select' && marks.length) edit((piece) => moveMarks(piece, idsOf(marks), view, { offset }));
  else return false;
  return true;
}

/** While the stage has the focus, arrows move what is selected on it, and are otherwise left to the playhead. */
export function handleStageKey(event: KeyboardEvent): void {
  if (usesKey(event)) event.preventDefault();
}
