import type { WebGLRenderTarget } from 'three';
import { invert, placement, transformRect } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { frameExtent } from '../../basics/math/sheetSpace';
import type { Transition } from '../../scene/frameScenes';
import transitionInputs from '../glsl/transition.glsl?raw';
import dissolve from '../glsl/transitionDissolve.frag.glsl?raw';
import flood from '../glsl/transitionFlood.frag.glsl?raw';
import mist from '../glsl/transitionMist.frag.glsl?raw';
import { inkShader } from '../gpu/inkShader';
import { rectGeometry } from '../gpu/resources';
import { inkSurface } from './inkSurface';
import type { PaintContext } from './paintContext';

const SHADERS = {
  dissolve: inkShader([transitionInputs, dissolve]),
  mist: inkShader([transitionInputs, mist]),
  flood: inkShader([transitionInputs, flood]),
};

/** Lays a transition over the whole grid. It is fixed to the frame, so that it runs on unbroken across the cut. */
export function drawTransition(
  context: PaintContext,
  target: WebGLRenderTarget,
  { kind, phase, seed }: Transition,
): void {
  const { x, y, zoom, view } = context.scene.camera;
  const toSheet = placement(x, y, 1 / zoom);
  const halfFrame = frameExtent((view[2] - view[0]) / (view[3] - view[1])).map((side) => side / 2);
  const geometry = rectGeometry([transformRect(invert(toSheet), context.grid.region)]);
  const inking = { toSheet, time: 0, duration: 1, curve: 'drift', params: { pigment: 'ink', strength: 1 } } as const;
  inkSurface(context, target, inking).draw(SHADERS[kind], geometry, { phase, halfFrame, scatter: scatterOf(seed) });
  geometry.dispose();
}
