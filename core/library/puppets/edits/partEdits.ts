// Parts: their order and parents. An edit that changes nothing, or would pass a limit, gives the rig itself.
import { merged } from '../../../piece/edits/change';
import { isUnder, lineage } from '../rig/family';
import { freshRigId } from '../rig/freshRigId';
import { type Part, type Rig, RIG_LIMITS } from '../rig/schema';
import { removeControl } from './controlEdits';

export const isGroup = ({ states }: Part): boolean => states.length === 0;

export const findPart = ({ parts }: Pick<Rig, 'parts'>, id: string | undefined): Part | undefined =>
  parts.find((part) => part.id === id);

function withParts(rig: Rig, parts: Part[]): Rig {
  const isSame = parts.length === rig.parts.length && parts.every((part, index) => part === rig.parts[index]);
  return isSame ? rig : { ...rig, parts };
}

/** Refuses a parent that lies under the part. A part is placed by `movePart` and `orientPart`, which take its bones along. */
export function updatePart(
  rig: Rig,
  id: string,
  changes: Partial<Omit<Part, 'id' | 'x' | 'y' | 'turn' | 'scale' | 'flipped'>>,
): Rig {
  const { parent } = changes;
  if (parent !== undefined && (!findPart(rig, parent) || isUnder(rig.parts, parent, [id]))) return rig;
  return withParts(
    rig,
    rig.parts.map((part) => (part.id === id ? merged<Part>(part, changes) : part)),
  );
}

export function updateMeshing(rig: Rig, changes: Partial<Pick<Rig, 'detail' | 'screenPixels'>>): Rig {
  return merged<Rig>(rig, changes);
}

/**
 * Puts a part just above or below another, a group with its members. It joins the group that it lands in,
 * unless its parent is a part with a picture: an arm may lie anywhere in the stack and still belong to the body.
 */
export function stackPart(rig: Rig, id: string, side: 'above' | 'below', targetId: string): Rig {
  const [part, target] = [findPart(rig, id), findPart(rig, targetId)];
  if (!part || !target) return rig;
  const isCarried = (other: Part): boolean => other === part || (isGroup(part) && isUnder(rig.parts, other.id, [id]));
  if (isCarried(target)) return rig;
  const parts = rig.parts.filter((other) => !isCarried(other));
  parts.splice(parts.indexOf(target) + Number(side === 'above'), 0, ...rig.parts.filter(isCarried));
  const stacked = withParts(rig, parts);
  const owner = findPart(rig, part.parent);
  if (owner && !isGroup(owner)) return stacked;
  // A group is listed over its members, so what lies just below it is inside it.
  const group = lineage(rig.parts, side === 'below' ? targetId : target.parent).find(isGroup);
  return updatePart(stacked, id, { parent: group?.id });
}

/** A part that joins a group goes to the top of it. Under a part with a picture, it keeps its place in the stack. */
export function adoptPart(rig: Rig, id: string, parentId: string | undefined): Rig {
  const [adopted, parent] = [updatePart(rig, id, { parent: parentId }), findPart(rig, parentId)];
  return adopted !== rig && parent && isGroup(parent) ? stackPart(adopted, id, 'below', parent.id) : adopted;
}

/** Puts a part in a new group, which is listed just above it. */
export function groupPart(rig: Rig, id: string, name: string): Rig {
  const part = findPart(rig, id);
  if (!part || rig.parts.length >= RIG_LIMITS.parts) return rig;
  const fields = { id: freshRigId(rig, name), name, x: part.x, y: part.y, opacity: 1, detail: 1, states: [] };
  const group = merged<Part>(fields, { parent: part.parent });
  return withParts(
    rig,
    rig.parts.flatMap((other) => (other === part ? [{ ...part, parent: group.id }, group] : other)),
  );
}

/** Takes parts out. What referred to them passes to `heir`; with none, a control that is left with nothing to move goes. */
export function withoutParts(rig: Rig, gone: readonly string[], heir?: string): Rig {
  const inherited = (ids: readonly string[]): string[] => [
    ...new Set(ids.flatMap((id) => (gone.includes(id) ? (heir ?? []) : id))),
  ];
  const retarget = <Control extends { parts: string[] }>(controls: readonly Control[]): Control[] =>
    controls.flatMap((control) => {
      const parts = inherited(control.parts);
      return control.parts.length && !parts.length ? [] : merged(control, { parts } as Partial<Control>);
    });
  const parts = rig.parts.flatMap((part) => {
    const parent = lineage(rig.parts, part.parent).find(({ id }) => !gone.includes(id));
    return gone.includes(part.id) ? [] : merged(part, { parent: parent?.id });
  });
  const bones = rig.bones.map((bone) =>
    heir && bone.part && gone.includes(bone.part) ? { ...bone, part: heir } : bone,
  );
  return bones
    .filter(({ part }) => part && gone.includes(part))
    .reduce((result: Rig, { id }) => removeControl(result, id), {
      ...rig,
      parts,
      bones,
      brushes: retarget(rig.brushes),
      tails: retarget(rig.tails),
    });
}

/** A group goes with its members. The children of any other part pass to its parent. */
export function removePart(rig: Rig, id: string): Rig {
  const part = findPart(rig, id);
  if (!part) return rig;
  const members = rig.parts.filter((other) => isUnder(rig.parts, other.id, [id]));
  return withoutParts(rig, isGroup(part) ? members.map((member) => member.id) : [id]);
}
