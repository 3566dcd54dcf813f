import type { Rect } from '../../../basics/math/affine';
import type { Moment } from '../../../scene/SceneNode';
import { carry } from '../../puppets/beat/carry';
import type { PuppetSpecs } from '../../puppets/beat/params';
import { poseMeshes } from '../../puppets/deform/poseMeshes';
import { lineage } from '../../puppets/rig/family';
import { REST_POSE } from '../../puppets/rig/pose';
import { anchorOf, rigToFigure, visibleParts } from '../../puppets/rig/rigSpace';
import type { PuppetBake } from './bakePuppet';
import type { PosedRig } from './gatherPuppet';
import { silhouette } from './silhouette';
import { STAND_IN, standInPose } from './standIn';

export type PuppetMoment = Moment<PuppetSpecs, PosedRig>;

/** A part at one moment, in mark space. */
export interface PosedPart {
  /** Among the baked parts. */
  readonly index: number;
  readonly points: Float32Array;
  readonly triangles: Uint32Array;
  /** How much of each state shows, thinned by the opacity of the part and of those above it. */
  readonly shares: readonly number[];
}

export interface Figure {
  readonly parts: readonly PosedPart[];
  /** Together they hold every part. */
  readonly boxes: readonly Rect[];
  /** The drawing's pixels, and the screen's that its meshes were fitted for, to one unit of mark space. */
  readonly drawnPixels: number;
  readonly fittedPixels: number;
}

export function figureAt(baked: PuppetBake, moment: PuppetMoment): Figure {
  const rig = (!baked.isStandIn && moment.gathered?.rig) || STAND_IN;
  const pose = baked.isStandIn
    ? standInPose(moment.time, moment.duration + moment.params.lingers, moment.seed)
    : (moment.gathered?.poseOf(moment) ?? REST_POSE);
  // While an edited rig is baked again, the last bake stands in, and may hold parts that are gone.
  const shown = new Set(visibleParts(rig).map(({ id }) => id));
  const indices = [...baked.parts.keys()].filter((index) => shown.has(baked.parts[index].mesh.id));
  const meshes = indices.map((index) => baked.parts[index].mesh);
  const posed = poseMeshes(rig, meshes, pose);
  carry(posed, rigToFigure(rig), moment.params, moment.progress);
  const parts = indices.map((index, at): PosedPart => {
    const { mesh, texels } = baked.parts[index];
    const opacity = lineage(rig.parts, mesh.id).reduce((product, part) => product * part.opacity, 1);
    const states = pose.states[mesh.id] ?? [1];
    const shares = texels.map((_, state) => opacity * (states[state] ?? 0));
    return { index, points: posed[at], triangles: mesh.triangles, shares };
  });
  const seen = parts.filter(({ shares }) => shares.some(Boolean));
  return {
    parts: seen,
    boxes: silhouette(seen),
    drawnPixels: anchorOf(rig).size,
    fittedPixels: rig.screenPixels,
  };
}
