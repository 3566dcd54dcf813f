import * as puppet from '@moyun/core/puppet';
import type { FittedPart } from '../../../base/baking/PuppetWorkers';

/** How faint the other parts are while one is soloed. */
const GHOST_OPACITY = 0.07;

export interface ShownPart {
  readonly cut: puppet.PartCut;
  readonly mesh: puppet.PartMesh;
  readonly points: Float32Array;
  readonly flipped: readonly number[];
  /** At each vertex, if weights are shown. */
  readonly weights?: Float32Array;
  /** Of each state. */
  readonly shares: readonly number[];
  readonly opacity: number;
  readonly isChosen: boolean;
  readonly isGhost: boolean;
}

export interface DisplayOptions {
  readonly rig: puppet.Rig;
  readonly pose: puppet.Pose;
  readonly onGrid: boolean;
  readonly showsWeights: boolean;
  readonly chosen?: string;
  readonly solo?: string;
}

/** Those of the chosen brush, or else the sum of them all. */
function weightsOn(mesh: puppet.PartMesh, { rig, chosen }: DisplayOptions): Float32Array {
  const isOne = rig.brushes.some(({ id }) => id === chosen);
  const sum = new Float32Array(mesh.points.length / 2);
  for (const { id, weights } of puppet.bindMesh(rig, mesh).brushes) {
    if (!isOne || id === chosen) weights.forEach((weight, vertex) => (sum[vertex] += weight));
  }
  return sum;
}

export function shownParts(fitted: readonly FittedPart[], display: DisplayOptions): ShownPart[] {
  const { rig, pose, onGrid, showsWeights, chosen, solo } = display;
  const meshes = fitted.map(({ mesh, grid }) => (onGrid ? grid : mesh));
  const posed = puppet.poseMeshes(rig, meshes, pose);
  return meshes.map((mesh, index) => {
    const line = puppet.lineage(rig.parts, mesh.id);
    const isGhost = solo !== undefined && !line.some(({ id }) => id === solo);
    const isInChosenGroup = line.some((part) => part.id === chosen && puppet.isGroup(part));
    return {
      cut: fitted[index].cut,
      mesh,
      points: posed[index],
      flipped: isGhost ? [] : puppet.flippedTriangles(mesh, posed[index]),
      weights: showsWeights ? weightsOn(mesh, display) : undefined,
      shares: pose.states[mesh.id] ?? [1],
      opacity: line.reduce((product, part) => product * part.opacity, isGhost ? GHOST_OPACITY : 1),
      isChosen: mesh.id === chosen || isInChosenGroup,
      isGhost,
    };
  });
}
