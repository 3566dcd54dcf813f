import type { BufferGeometry, Texture } from 'three';
import type { Affine, Rect } from '../../basics/math/affine';
import type { GestureSpecs } from '../../piece/declarations';
import type { Moment } from '../../scene/SceneNode';
import type { Gpu } from '../gpu/Gpu';
import type { Shader, Uniforms } from '../gpu/shader';
import type { Grid } from './grid';

/** Where a mark draws. */
export interface Surface {
  /** The pixels being drawn to, and the part of the sheet that they cover. */
  readonly grid: Grid;
  /** For passes of the mark's own, into scratch targets, before it draws here. */
  readonly gpu: Gpu;
  /** The field that `flowAt` reads, for those passes. */
  readonly flowMap: Texture;
  /** Whether a box of mark space is being repainted. Triangles elsewhere may be left out, but never cut differently. */
  needs(rect: Rect): boolean;
  /**
   * Draws triangles with a shader made by `inkShader`. Their `position` is in mark space, or in whatever space
   * `toSheet` maps from.
   */
  draw(shader: Shader, geometry: BufferGeometry, uniforms: Uniforms, toSheet?: Affine): void;
}

/** A bake on the GPU. Drawing keeps nothing from one call to the next. */
export interface Mark<Specs extends GestureSpecs = GestureSpecs, Live = unknown> {
  /** What its textures and buffers take, if that is not about the size of its bake. */
  readonly bytes?: number;
  /** Boxes in mark space that hold all that it draws at that moment. Only they are repainted, so tight is fast. */
  footprint(moment: Moment<Specs, Live>): readonly Rect[];
  /** The boxes that look different than at another `time`, all else being equal. Undefined means the whole footprint. */
  changedSince?(moment: Moment<Specs, Live>, time: number, grid: Grid): readonly Rect[] | undefined;
  draw(moment: Moment<Specs, Live>, surface: Surface): void;
  dispose(): void;
}
