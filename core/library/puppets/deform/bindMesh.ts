import type { PartMesh } from '../mesh/PartMesh';
import { isUnder, lineage } from '../rig/family';
import type { Bone, Rig, SoftBrush, Tail } from '../rig/schema';
import { boneWeights } from './boneWeights';
import { brushWeights } from './brushWeights';
import { placesOnLine, restLine } from './centreLine';

/** How a mesh hangs on a rig's controls. It depends on the rest pose alone. */
export interface Binding {
  readonly brushes: readonly { readonly id: string; readonly weights: Float32Array }[];
  readonly tails: readonly { readonly tail: Tail; readonly places: Float64Array }[];
  readonly bones: readonly Bone[];
  /** Absent with under two bones. */
  readonly boneWeights?: Float32Array;
}

const memories = new WeakMap<PartMesh, WeakMap<object, unknown>>();
const lastBones = new WeakMap<PartMesh, readonly Bone[]>();

/** An edit keeps the controls that it leaves alone, so only what it touches is bound again. */
function remembered<Value>(mesh: PartMesh, key: object, find: () => Value): Value {
  if (!memories.has(mesh)) memories.set(mesh, new WeakMap());
  const memory = memories.get(mesh)!;
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as Value;
}

export function actsOn(rig: Pick<Rig, 'parts'>, { parts }: SoftBrush | Tail, partId: string): boolean {
  return !parts.length || isUnder(rig.parts, partId, parts);
}

/** A part's own bones; failing those, its parent's, and so on up to the bones that name no part. */
function bonesOf({ parts, bones }: Rig, partId: string | undefined): Bone[] {
  const owner = lineage(parts, partId).find(({ id }) => bones.some(({ part }) => part === id));
  return bones.filter(({ part }) => part === owner?.id);
}

export function bindMesh(rig: Rig, mesh: PartMesh): Binding {
  return remembered(mesh, rig, () => {
    const [wanted, last] = [bonesOf(rig, mesh.id), lastBones.get(mesh)];
    const bones = last?.length === wanted.length && last.every((bone, at) => bone === wanted[at]) ? last : wanted;
    lastBones.set(mesh, bones);
    const brushes = rig.brushes
      .filter((brush) => actsOn(rig, brush, mesh.id))
      .map((brush) => ({ id: brush.id, weights: remembered(mesh, brush, () => brushWeights(brush, mesh.points)) }));
    const tails = rig.tails
      .filter((tail) => actsOn(rig, tail, mesh.id))
      .map((tail) => ({ tail, places: remembered(mesh, tail.line, () => placesOnLine(restLine(tail), mesh.points)) }));
    return {
      brushes: brushes.filter(({ weights }) => weights.some(Boolean)),
      tails,
      bones,
      boneWeights: bones.length > 1 ? remembered(mesh, bones, () => boneWeights(bones, mesh)) : undefined,
    };
  });
}
