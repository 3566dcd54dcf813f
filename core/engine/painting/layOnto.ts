import type { WebGLRenderTarget } from 'three';
import { invert, type Rect } from '../../basics/math/affine';
import { rectGeometry } from '../gpu/resources';
import type { Shader, Uniforms } from '../gpu/shader';
import { sheetToPixels } from '../marks/grid';
import { keepsAlpha } from './layerDraw';
import type { Layer } from './layers';
import { laidUniforms, type PaintContext, placeUniforms } from './paintContext';

interface Laying {
  readonly from: WebGLRenderTarget;
  readonly rects: readonly Rect[];
  readonly shader: Shader;
  readonly uniforms: Uniforms;
}

/** Lays what was drawn apart onto some pixels of a target, as its marks would have been laid there. */
export function layOnto(context: PaintContext, layer: Layer, target: WebGLRenderTarget, laying: Laying): void {
  const { gpu, grid } = context;
  const geometry = rectGeometry(laying.rects);
  gpu.draw({
    ...{ target, geometry, shader: laying.shader },
    uniforms: {
      ...placeUniforms(context, grid, invert(sheetToPixels(grid))),
      ...laidUniforms(laying.from),
      ...laying.uniforms,
    },
    blend: keepsAlpha(context, layer) ? 'over' : 'thin',
  });
  geometry.dispose();
}
