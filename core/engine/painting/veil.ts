import type { WebGLRenderTarget } from 'three';
import { invert, placement, transformRect } from '../../basics/math/affine';
import { scatterOf } from '../../basics/math/random';
import { frameExtent } from '../../basics/math/sheetSpace';
import type { Veil } from '../../scene/frameScenes';
import veilInputs from '../glsl/veil.glsl?raw';
import dissolve from '../glsl/veilDissolve.frag.glsl?raw';
import flood from '../glsl/veilFlood.frag.glsl?raw';
import mist from '../glsl/veilMist.frag.glsl?raw';
import { inkShader } from '../gpu/inkShader';
import { rectGeometry } from '../gpu/resources';
import { inkSurface } from './inkSurface';
import type { Setting } from './setting';

const SHADERS = {
  dissolve: inkShader([veilInputs, dissolve]),
  mist: inkShader([veilInputs, mist]),
  flood: inkShader([veilInputs, flood]),
};

/** Lays a transition over the whole grid. It is fixed to the frame, so that it runs on unbroken across the cut. */
export function drawVeil(setting: Setting, target: WebGLRenderTarget, { kind, phase, seed }: Veil): void {
  const { x, y, zoom, view } = setting.scene.camera;
  const toSheet = placement(x, y, 1 / zoom);
  const halfFrame = frameExtent((view[2] - view[0]) / (view[3] - view[1])).map((side) => side / 2);
  const geometry = rectGeometry([transformRect(invert(toSheet), setting.grid.region)]);
  const inking = { toSheet, time: 0, duration: 1, curve: 'drift', params: { pigment: 'ink', strength: 1 } } as const;
  inkSurface(setting, target, inking).draw(SHADERS[kind], geometry, { phase, halfFrame, scatter: scatterOf(seed) });
  geometry.dispose();
}
