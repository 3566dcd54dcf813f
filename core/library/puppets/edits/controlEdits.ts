// Bones, soft brushes and tails. An edit that changes nothing, or would pass a limit, gives the rig itself.
import type { Point } from '../../../basics/math/affine';
import { merged, tidy } from '../../../piece/edits/change';
import { isUnder } from '../rig/family';
import { freshRigId } from '../rig/freshRigId';
import { apart } from '../rig/rigSpace';
import { type Bone, type Dab, type Rig, RIG_LIMITS, type SoftBrush, type Tail } from '../rig/schema';

export type BoneEnd = 'from' | 'to';
type Changes<Item> = Partial<Omit<Item, 'id'>>;
type ControlList = 'bones' | 'brushes' | 'tails';

/** In the drawing's pixels. Anything shorter has no direction. */
const LEAST_LENGTH = 1;
export const LEAST_RADIUS = 0.1;
const USUAL_JOINTS = 4;

export const tidyPixels = (value: number, least: number = -RIG_LIMITS.pixels): number =>
  tidy(Math.round(value * 100) / 100, least, RIG_LIMITS.pixels) + 0;
const tidyPoint = ([x, y]: Point): Point => [tidyPixels(x), tidyPixels(y)];
const isApart = (a: Point, b: Point): boolean => apart(a, b) >= LEAST_LENGTH;
const knownParts = (rig: Rig, ids: readonly string[]): string[] =>
  ids.filter((id) => rig.parts.some((part) => part.id === id));

function append<List extends ControlList>(rig: Rig, list: List, item: Rig[List][number]): Rig {
  return rig[list].length < RIG_LIMITS[list] ? { ...rig, [list]: [...rig[list], item] } : rig;
}

function update<List extends ControlList>(rig: Rig, list: List, id: string, changes: Changes<Rig[List][number]>): Rig {
  const items = rig[list].map((item) => (item.id === id ? merged<object>(item, changes) : item));
  return items.every((item, index) => item === rig[list][index]) ? rig : { ...rig, [list]: items };
}

function isSound(rig: Rig, { id, from, to, parent, part }: Bone): boolean {
  const isCarried = !parent || (rig.bones.some((bone) => bone.id === parent) && !isUnder(rig.bones, parent, [id]));
  return isApart(from, to) && isCarried && (!part || knownParts(rig, [part]).length > 0);
}

/** The new bone is the last of the rig's. */
export function addBone(rig: Rig, { from, to, ...rest }: Changes<Bone> & Pick<Bone, BoneEnd>): Rig {
  const bone = merged<Bone>({ id: freshRigId(rig, 'bone'), name: '', from: tidyPoint(from), to: tidyPoint(to) }, rest);
  return isSound(rig, bone) ? append(rig, 'bones', bone) : rig;
}

/** Refuses a parent that lies under the bone. */
export function updateBone(rig: Rig, id: string, changes: Changes<Bone>): Rig {
  const changed = update(rig, 'bones', id, changes);
  return changed === rig || changed.bones.every((bone) => bone.id !== id || isSound(changed, bone)) ? changed : rig;
}

/** Moves one end of a bone, and with it the ends of the bones that are joined to it there. */
export function moveJoint(rig: Rig, id: string, end: BoneEnd, to: Point): Rig {
  const held = rig.bones.find((bone) => bone.id === id);
  if (!held) return rig;
  const [joint, place] = [held[end], tidyPoint(to)];
  const family = end === 'to' ? id : held.parent;
  const isJoined = (bone: Bone, at: BoneEnd): boolean =>
    (bone === held && at === end) ||
    (family !== undefined && (at === 'to' ? bone.id : bone.parent) === family && !isApart(bone[at], joint));
  const bones = rig.bones.map((bone) =>
    merged(bone, { from: isJoined(bone, 'from') ? place : bone.from, to: isJoined(bone, 'to') ? place : bone.to }),
  );
  const moved = bones.filter((bone, index) => bone !== rig.bones[index]);
  return moved.length && moved.every((bone) => isApart(bone.from, bone.to)) ? { ...rig, bones } : rig;
}

/** The new brush is the last of the rig's, and has no weights until it is painted. */
export function addBrush(rig: Rig, { name = '', parts = [] }: Partial<Pick<SoftBrush, 'name' | 'parts'>> = {}): Rig {
  return append(rig, 'brushes', { id: freshRigId(rig, 'brush'), name, parts: knownParts(rig, parts), dabs: [] });
}

export function updateBrush(rig: Rig, id: string, changes: Changes<SoftBrush>): Rig {
  const root = changes.root && { from: tidyPoint(changes.root.from), to: tidyPoint(changes.root.to) };
  if (root && !isApart(root.from, root.to)) return rig;
  const parts = changes.parts && knownParts(rig, changes.parts);
  return update(rig, 'brushes', id, { ...changes, ...(root && { root }), ...(parts && { parts }) });
}

/** Paints as many of the dabs as the brush has room for. */
export function addDabs(rig: Rig, id: string, dabs: readonly Dab[]): Rig {
  const brush = rig.brushes.find((other) => other.id === id);
  const added = dabs.slice(0, RIG_LIMITS.dabs - (brush?.dabs.length ?? 0)).map((dab): Dab => {
    const [across, down] = dab.radii.map((radius) => tidyPixels(radius, LEAST_RADIUS));
    return { ...dab, at: tidyPoint(dab.at), radii: [across, down] };
  });
  if (!brush || !added.length) return rig;
  const painted = { ...brush, dabs: [...brush.dabs, ...added] };
  return { ...rig, brushes: rig.brushes.map((other) => (other === brush ? painted : other)) };
}

/** Without the points that lie on the one before. Undefined if that leaves no line, or too long a one. */
function tidyLine(line: readonly Point[]): Point[] | undefined {
  const kept: Point[] = [];
  for (const point of line.map(tidyPoint)) if (!kept.length || isApart(point, kept[kept.length - 1])) kept.push(point);
  return kept.length >= 2 && kept.length <= RIG_LIMITS.tailPoints ? kept : undefined;
}

/** The new tail is the last of the rig's. */
export function addTail(rig: Rig, fields: Changes<Tail> & Pick<Tail, 'line'>): Rig {
  const { name = '', parts = [], joints = USUAL_JOINTS } = fields;
  const line = tidyLine(fields.line);
  if (!line) return rig;
  return append(rig, 'tails', { id: freshRigId(rig, 'tail'), name, parts: knownParts(rig, parts), line, joints });
}

export function updateTail(rig: Rig, id: string, changes: Changes<Tail>): Rig {
  const line = changes.line && tidyLine(changes.line);
  if (changes.line && !line) return rig;
  const parts = changes.parts && knownParts(rig, changes.parts);
  return update(rig, 'tails', id, { ...changes, ...(line && { line }), ...(parts && { parts }) });
}

/** Puts points in place of `count` of a tail's own, from `index` on. */
export function spliceTail(rig: Rig, id: string, index: number, count: number, ...points: Point[]): Rig {
  const line = [...(rig.tails.find((tail) => tail.id === id)?.line ?? [])];
  line.splice(index, count, ...points);
  return updateTail(rig, id, { line });
}

/** Removes a bone, a soft brush or a tail. What a bone carried passes to its parent, and no longer reaches. */
export function removeControl(rig: Rig, id: string): Rig {
  const list = (['bones', 'brushes', 'tails'] as const).find((name) => rig[name].some((item) => item.id === id));
  if (!list) return rig;
  const parent = rig.bones.find((bone) => bone.id === id)?.parent;
  const bones = rig.bones.map((bone) => (bone.parent === id ? merged(bone, { parent, reaches: undefined }) : bone));
  const adopted = list === 'bones' ? { ...rig, bones } : rig;
  return { ...adopted, [list]: adopted[list].filter((item) => item.id !== id) };
}
