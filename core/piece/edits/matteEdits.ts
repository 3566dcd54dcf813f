import { Family } from '../family';
import type { Beat, Piece } from '../schema';
import { findBeat } from '../timing';
import { updateBeat } from './beatEdits';

/** Shows a beat only where another has ink, or only where it has none. With no `matteId`, shows it whole again. */
export function setMatte(piece: Piece, id: string, matteId: string | undefined, isInverted = false): Piece {
  const matte = matteId || undefined;
  return updateBeat(piece, id, { matte, matteInverted: (matte && isInverted) || undefined });
}

/** The beats that could be this one's matte, in stacking order: those of its shot that can be drawn without it. */
export function matteChoices(piece: Piece, id: string): Beat[] {
  const found = findBeat(piece, id);
  if (!found) return [];
  const { beats } = found.shot;
  const [family, needing] = [Family.of(found.shot), new Set<Beat | undefined>([found.beat])];
  const needsIt = (beat: Beat): boolean =>
    [family.matteOf(beat), ...family.childrenOf(beat)].some((other) => needing.has(other));
  for (let count = 0; count < needing.size;) {
    count = needing.size;
    for (const beat of beats.filter(needsIt)) needing.add(beat);
  }
  return beats.filter((beat) => !needing.has(beat));
}
