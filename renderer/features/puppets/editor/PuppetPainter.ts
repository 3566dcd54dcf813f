import { type Affine, compose } from '@moyun/core';
import { dataTexture, Gpu, matrixOf, type Shader } from '@moyun/core/picture';
import type { PartMesh, Pictures } from '@moyun/core/puppet';
import { LinearMipmapLinearFilter, type Texture } from 'three';
import type { Size } from '../../../base/controls/useSize';
import { releaseContext } from '../../../base/viewport/releaseContext';
import flatFragment from './flat.frag.glsl?raw';
import flatVertex from './flat.vert.glsl?raw';
import partFragment from './part.frag.glsl?raw';
import partVertex from './part.vert.glsl?raw';
import { PartShapes, type ShapeName } from './PartShapes';
import type { ShownPart } from './shownParts';

const PART: Shader = { vertex: partVertex, fragment: partFragment };
const FLAT: Shader = { vertex: flatVertex, fragment: flatFragment };

const TINTS = {
  edges: [0.08, 0.07, 0.06, 0.42],
  inner: [0.0, 0.5, 0.62, 1],
  outline: [0.1, 0.2, 0.5, 1],
  chosen: [0.78, 0.22, 0.18, 1],
  flipped: [0.95, 0.08, 0.3, 0.8],
} as const;
/** A line is one device pixel wide, so a bold one is drawn at each of these offsets, in CSS pixels. */
const BOLD = [-0.3, 0.3].flatMap((x) => [-0.3, 0.3].map((y) => [x, y]));

export interface PuppetPicture {
  readonly parts: readonly ShownPart[];
  readonly pictures: Pictures;
  readonly room: Size;
  readonly toRoom: Affine;
  readonly showsMesh: boolean;
  readonly showsLines: boolean;
}

type Pixels = Pictures[string];

function textureOf({ rgba, width, height }: Pixels): Texture {
  const texture = dataTexture(rgba, width, height, { mipmaps: true });
  return Object.assign(texture, { premultiplyAlpha: true, minFilter: LinearMipmapLinearFilter });
}

function keepOnly<Key>(held: Map<Key, { dispose(): void }>, wanted: readonly Key[]): void {
  for (const [key, resource] of held) {
    if (wanted.includes(key)) continue;
    resource.dispose();
    held.delete(key);
  }
}

function kept<Key, Value>(held: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  if (!held.has(key)) held.set(key, make(key));
  return held.get(key)!;
}

/** Draws posed parts and their overlays on a clear canvas, and owns their textures and meshes. */
export class PuppetPainter {
  private readonly gpu: Gpu;
  private readonly textures = new Map<Pixels, Texture>();
  private readonly meshes = new Map<PartMesh, PartShapes>();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.gpu = new Gpu(canvas, { antialias: true });
  }

  draw({ parts, pictures, room, toRoom, showsMesh, showsLines }: PuppetPicture): void {
    const { renderer } = this.gpu;
    // Whoever owns the canvas hears of the loss, and starts again.
    if (renderer.getContext().isContextLost()) return;
    const [width, height] = [room.width, room.height].map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) renderer.setSize(width, height, false);
    renderer.clear();
    const toClip = (x = 0, y = 0): number[] =>
      matrixOf(
        compose([2 / room.width, 0, 0, -2 / room.height, (2 * x) / room.width - 1, 1 - (2 * y) / room.height], toRoom),
      );
    const overlay = (part: ShownPart, name: ShapeName, tint: readonly number[], offsets = [[0, 0]]): void => {
      const [geometry, primitive] = [
        this.shapesOf(part).shape(name),
        name === 'flipped' ? 'triangles' : 'lines',
      ] as const;
      for (const [x, y] of geometry.index!.count ? offsets : []) {
        const uniforms = { toClip: toClip(x, y), tint };
        this.gpu.draw({ target: null, shader: FLAT, geometry, uniforms, blend: 'over', primitive });
      }
    };

    // A part's lines lie in its own layer, so that what covers the part covers them too.
    for (const part of parts) {
      this.drawPart(part, pictures, toClip());
      if (part.isGhost) continue;
      if (showsMesh) overlay(part, 'edges', TINTS.edges);
      if (showsLines) overlay(part, 'inner', TINTS.inner, BOLD);
      if (showsLines) overlay(part, 'outline', TINTS.outline, BOLD);
    }
    for (const part of parts) {
      if (part.isChosen) overlay(part, 'outline', TINTS.chosen, BOLD);
      if (part.flipped.length) overlay(part, 'flipped', TINTS.flipped, BOLD);
    }
    keepOnly(this.textures, Object.values(pictures));
    keepOnly(
      this.meshes,
      parts.map(({ mesh }) => mesh),
    );
  }

  dispose(): void {
    keepOnly(this.textures, []);
    keepOnly(this.meshes, []);
    this.gpu.dispose();
    releaseContext(this.canvas);
  }

  private shapesOf({ mesh, cut }: ShownPart): PartShapes {
    return kept(this.meshes, mesh, () => new PartShapes(mesh, cut.toDrawing));
  }

  private drawPart(part: ShownPart, pictures: Pictures, toClip: number[]): void {
    const { cut, points, flipped, weights, shares, opacity } = part;
    const shapes = this.shapesOf(part);
    shapes.update(points, flipped, weights);
    const [first, second = { ...first, share: 0 }] = cut.states
      .map(({ source, x, y }, index) => ({ x, y, pixels: pictures[source], share: shares[index] ?? 0 }))
      .sort((a, b) => b.share - a.share);
    const sum = first.share + second.share;
    const placeOf = ({ x, y, pixels }: typeof first): number[] => [x, y, pixels.width, pixels.height];
    const uniforms = {
      toClip,
      firstState: kept(this.textures, first.pixels, textureOf),
      secondState: kept(this.textures, second.pixels, textureOf),
      firstPlace: placeOf(first),
      secondPlace: placeOf(second),
      shares: sum ? [first.share / sum, second.share / sum] : [1, 0],
      opacity,
      showsWeights: weights ? 1 : 0,
    };
    this.gpu.draw({ target: null, shader: PART, geometry: shapes.shape('fill'), uniforms, blend: 'over' });
  }
}
