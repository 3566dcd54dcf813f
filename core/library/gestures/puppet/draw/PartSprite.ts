import { BufferAttribute, BufferGeometry, type DataTexture, DynamicDrawUsage } from 'three';
import { type Affine, IDENTITY, invert, scaleOf, unitToRect } from '../../../../basics/math/affine';
import { smoothstep } from '../../../../basics/math/scalar';
import type { Gpu } from '../../../../engine/gpu/Gpu';
import { dataTexture, matrixOf } from '../../../../engine/gpu/resources';
import { shaderVariants } from '../../../../engine/gpu/shaderVariants';
import { uprightMesh } from '../../../puppets/mesh/PartMesh';
import type { BakedPart } from '../bakePuppet';
import type { PosedPart } from '../figureAt';
import blendFragment from './blend.frag.glsl?raw';
import blendVertex from './blend.vert.glsl?raw';
import type { Cel } from './cel';
import fragment from './part.frag.glsl?raw';
import vertex from './part.vert.glsl?raw';

/** More than this are wanted only in a blend of states that several keys have cut short. */
const MOST_FETCHES = 4;
/** In octaves of shrinking: one mipmap hands over to the next between these. Any sooner would look soft. */
const HANDOVER = [0.7, 1] as const;

const PLAIN = { vertex, fragment };
const BLEND = shaderVariants<'blendsFour'>((constants) => ({
  vertex: `${constants}\n${blendVertex}`,
  fragment: `${constants}\n${blendFragment}`,
}));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Two mipmaps and their shares. A growing figure does not sharpen in steps, and yet most sizes cost one fetch. */
function levelsFor(texelsPerPixel: number): [level: number, share: number][] {
  const octaves = Math.max(0, Math.log2(texelsPerPixel));
  const coarser = smoothstep(...HANDOVER, octaves % 1);
  return [
    [Math.floor(octaves), 1 - coarser],
    [Math.floor(octaves) + 1, coarser],
  ];
}

/** A part's mesh and pictures on the GPU. */
export class PartSprite {
  private readonly geometry = new BufferGeometry();
  private readonly posed: BufferAttribute;
  private readonly states: { map: DataTexture; window: number[]; texelsPerPixel: number }[];

  constructor({ mesh, texels, toDrawing }: BakedPart) {
    const rest = new BufferAttribute(uprightMesh(mesh, toDrawing).points, 2);
    this.posed = new BufferAttribute(new Float32Array(mesh.points.length), 2).setUsage(DynamicDrawUsage);
    this.geometry.setAttribute('position', this.posed).setAttribute('rest', rest);
    this.geometry.setIndex(new BufferAttribute(mesh.triangles, 1));
    this.states = texels.map(({ rgba, width, height, box }) => {
      const map = dataTexture(rgba, width, height, { mipmaps: true });
      const [scaleX, , , scaleY, x, y] = invert(unitToRect(box));
      return { map, window: [scaleX, scaleY, x, y], texelsPerPixel: (scaleX * width) / scaleOf(toDrawing ?? IDENTITY) };
    });
  }

  /** `shrink` is how many of the drawing's pixels span one texel of the cel. */
  draw(gpu: Gpu, cel: Cel, markToCel: Affine, { points, shares }: PosedPart, shrink: number): void {
    this.posed.set(points).needsUpdate = true;
    const fetches = this.states
      .flatMap((state, index) =>
        levelsFor(state.texelsPerPixel * shrink).map(([level, share]) => ({
          ...state,
          level,
          share: share * shares[index],
        })),
      )
      .sort((a, b) => b.share - a.share);
    const pass = { target: cel.target, geometry: this.geometry, blend: 'over' } as const;
    if (!fetches[1].share) {
      const [{ map, window, share, level }] = fetches;
      const uniforms = { stateMap: map, markToCel: matrixOf(markToCel), window, shareAndLevel: [share, level] };
      return gpu.draw({ ...pass, shader: PLAIN, uniforms });
    }
    const slots = Array.from({ length: MOST_FETCHES }, (_, slot) => fetches[slot] ?? { ...fetches[0], share: 0 });
    const kept = slots.map(({ share }) => share);
    const uniforms = {
      ...Object.fromEntries(slots.map(({ map }, slot) => [`stateMap${slot}`, map])),
      markToCel: matrixOf(markToCel),
      windows: slots.flatMap(({ window }) => window),
      shares: kept.map((share) => (share * sum(shares)) / sum(kept)),
      levels: slots.map(({ level }) => level),
    };
    gpu.draw({ ...pass, shader: BLEND({ blendsFour: kept[2] > 0 }), uniforms });
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { map } of this.states) map.dispose();
  }
}
