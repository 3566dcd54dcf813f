import type { KeyboardEvent } from 'react';
import { runCommand } from '../../../../base/commands/registry';
import { arrowSteps } from '../../../../base/controls/arrowSteps';
import { edit } from '../../../../base/document/documentStore';
import { chosenPart, movingPart } from '../../actions';
import { chooseInPuppet, usePuppetChoice } from '../../currentPuppet';
import { usePuppetEditor } from '../editorStore';
import type { RigHandle } from './handles';
import { holdHandle } from './presses';

/** Here Delete means the chosen part or control, and never the beat that is selected on the timeline. */
export function handleDeleteKey(event: KeyboardEvent): void {
  if (event.key !== 'Delete' && event.key !== 'Backspace') return;
  event.preventDefault();
  runCommand('deleteInPuppet');
}

/** N goes from handle to handle. The arrows move the current one, or else the chosen part. */
export function handlePuppetKey(event: KeyboardEvent, handles: readonly RigHandle[]): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { held, tool } = usePuppetEditor.getState();
  const index = handles.findIndex(({ key, id }) => key === held && id === usePuppetChoice.getState().chosen);
  const [dx, dy] = arrowSteps(event) ?? [0, 0];
  const part = tool === 'arrange' ? chosenPart() : undefined;
  if (event.key.toLowerCase() === 'n' && handles.length) {
    holdHandle(handles.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % handles.length)!);
  } else if (event.key === 'Escape') chooseInPuppet(undefined);
  else if ((dx || dy) && index >= 0)
    edit(handles[index].moveTo([handles[index].at[0] + dx, handles[index].at[1] + dy]));
  else if ((dx || dy) && part) edit(movingPart(part.id, [dx, dy]));
  else return handleDeleteKey(event);
  event.preventDefault();
}
