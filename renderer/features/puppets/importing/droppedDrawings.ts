import { isOfKind } from '@moyun/core/bridge';
import type { DropPlace } from '../../../base/placing/dropPlace';
import { inWorkspace } from '../../../base/workspace/workspace';
import { importParts, importPuppet, importStates, isLayered } from './imports';

const JOINS = { parts: importParts, states: importStates };

/** A PSD is one anywhere. Outside the Puppets workspace, other pictures are revealed in ink. */
export function isDrawing(file: File): boolean {
  return isLayered(file) || (inWorkspace('puppets') && isOfKind(file.name, 'picture'));
}

/** Each PSD is a drawing, and all other pictures are one more. */
export async function importDropped(files: readonly File[], place: DropPlace): Promise<void> {
  const drawings = [...files.filter(isLayered).map((file) => [file]), files.filter((file) => !isLayered(file))];
  for (const drawing of drawings.filter(({ length }) => length)) {
    await (place.joins ? JOINS[place.joins](drawing) : importPuppet(drawing, place));
  }
}
