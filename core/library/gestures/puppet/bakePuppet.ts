import type { Affine } from '../../../basics/math/affine';
import type { BakeInput } from '../../../engine/marks/gesture';
import type { PuppetSpecs } from '../../puppets/beat/params';
import { fitMeshes } from '../../puppets/mesh/fitMeshes';
import { gridMesh } from '../../puppets/mesh/gridMesh';
import { layersOf } from '../../puppets/mesh/layers';
import type { PartMesh } from '../../puppets/mesh/PartMesh';
import { cutOf } from '../../puppets/rig/cut';
import type { CutPictures } from './gatherPuppet';
import { type PartTexels, texelsOf } from './partTexels';
import { paintStandIn, STAND_IN, STAND_IN_SOURCE } from './standIn';

export interface BakedPart {
  readonly mesh: PartMesh;
  /** One for each state. */
  readonly texels: readonly PartTexels[];
  /** From where they lie to the drawing, if the part is turned, scaled or flipped. */
  readonly toDrawing?: Affine;
}

export interface PuppetBake {
  /** Bottom first. */
  readonly parts: readonly BakedPart[];
  readonly isStandIn: boolean;
}

const GRID_TRIANGLES = { coarse: 200, standIn: 1600 };

export function bakePuppet({ gathered, detail }: BakeInput<PuppetSpecs, CutPictures>): PuppetBake {
  const cut = gathered?.cut;
  const cuts = cut ?? cutOf(STAND_IN);
  const pictures = gathered?.pictures ?? { [STAND_IN_SOURCE]: paintStandIn() };
  const meshes =
    cut && detail === 'full'
      ? fitMeshes(cuts, pictures)
      : cuts.map((part) => gridMesh(part, pictures, GRID_TRIANGLES[cut ? 'coarse' : 'standIn']));
  const parts = meshes.map((mesh, index) => ({
    mesh,
    texels: layersOf(cuts[index], pictures).map(texelsOf),
    toDrawing: cuts[index].toDrawing,
  }));
  return { parts: parts.filter(({ mesh }) => mesh.triangles.length), isStandIn: !cut };
}
