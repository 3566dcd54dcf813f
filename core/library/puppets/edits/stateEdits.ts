// The pictures that a part can show. An edit that changes nothing, or would pass a limit, gives the rig itself.
import { compose, invert, transformPoint } from '../../../basics/math/affine';
import { merged } from '../../../piece/edits/change';
import type { Pictures } from '../pictures';
import { freshRigId } from '../rig/freshRigId';
import { canvasOf, partToDrawing } from '../rig/rigSpace';
import { type PartState, type Rig, RIG_LIMITS } from '../rig/schema';
import { tidyPixels } from './controlEdits';
import { findPart, isGroup, updatePart, withoutParts } from './partEdits';

export type NewState = Omit<PartState, 'id'>;

/** All of them or none. */
export function addStates(rig: Rig, partId: string, added: readonly NewState[]): Rig {
  const states = [...(findPart(rig, partId)?.states ?? [])];
  for (const state of added) states.push({ ...state, id: freshRigId({ parts: states }, state.name || 'state') });
  return states.length > RIG_LIMITS.states ? rig : updatePart(rig, partId, { states });
}

export function updateState(rig: Rig, partId: string, id: string, changes: Partial<NewState>): Rig {
  const states = findPart(rig, partId)?.states ?? [];
  return updatePart(rig, partId, {
    states: states.map((state) => (state.id === id ? merged<PartState>(state, changes) : state)),
  });
}

/** A part keeps its last state. */
export function removeState(rig: Rig, partId: string, id: string): Rig {
  const states = findPart(rig, partId)?.states.filter((state) => state.id !== id);
  return states?.length ? updatePart(rig, partId, { states }) : rig;
}

/**
 * Makes another part's pictures states of this one. Their middles stay where they lie, and they take its turn, scale and
 * flip. The other's children and controls come too.
 */
export function foldPart(rig: Rig, partId: string, otherId: string, pictures: Pictures = {}): Rig {
  const [part, other] = [findPart(rig, partId), findPart(rig, otherId)];
  if (!part || !other || part === other || isGroup(other)) return rig;
  const toPart = compose(invert(partToDrawing(part)), partToDrawing(other));
  const states = other.states.map((state) => {
    const { width = 0, height = 0 } = pictures[state.source] ?? {};
    const [x, y] = transformPoint(toPart, [state.x + width / 2, state.y + height / 2]);
    return {
      name: other.states.length > 1 ? state.name : other.name,
      source: state.source,
      x: tidyPixels(x - width / 2),
      y: tidyPixels(y - height / 2),
      canvas: canvasOf(rig, other, state),
    };
  });
  const grown = addStates(rig, partId, states);
  if (grown === rig) return rig;
  const children = rig.parts.filter(({ parent }) => parent === otherId);
  const adopted = children.reduce((result, { id }) => updatePart(result, id, { parent: partId }), grown);
  return withoutParts(adopted, [otherId], partId);
}
