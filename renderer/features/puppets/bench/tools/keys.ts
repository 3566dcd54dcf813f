import type { KeyboardEvent } from 'react';
import { runCommand } from '../../../../base/commands/registry';
import { arrowSteps } from '../../../../base/controls/arrowSteps';
import { edit } from '../../../../base/document/documentStore';
import { chosenPart, movingPart } from '../../actions';
import { chooseInPuppet, usePuppetChoice } from '../../puppetInHand';
import { useBench } from '../benchStore';
import type { Grip } from './grips';
import { holdGrip } from './presses';

/** Here Delete means the chosen part or control, and never the beat that is selected on the timeline. */
export function handleDeleteKey(event: KeyboardEvent): void {
  if (event.key !== 'Delete' && event.key !== 'Backspace') return;
  event.preventDefault();
  runCommand('deleteInPuppet');
}

/** N goes from grip to grip. The arrows move the one in hand, or else the chosen part. */
export function handleBenchKey(event: KeyboardEvent, grips: readonly Grip[]): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { held, tool } = useBench.getState();
  const index = grips.findIndex(({ key, id }) => key === held && id === usePuppetChoice.getState().chosen);
  const [dx, dy] = arrowSteps(event) ?? [0, 0];
  const part = tool === 'arrange' ? chosenPart() : undefined;
  if (event.key.toLowerCase() === 'n' && grips.length) {
    holdGrip(grips.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % grips.length)!);
  } else if (event.key === 'Escape') chooseInPuppet(undefined);
  else if ((dx || dy) && index >= 0) edit(grips[index].moveTo([grips[index].at[0] + dx, grips[index].at[1] + dy]));
  else if ((dx || dy) && part) edit(movingPart(part.id, [dx, dy]));
  else return handleDeleteKey(event);
  event.preventDefault();
}
