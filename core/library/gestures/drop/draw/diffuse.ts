import { type BufferGeometry, RGFormat, type Texture } from 'three';
import type { Gpu } from '../../../../engine/gpu/Gpu';
import type { Shader, Uniforms } from '../../../../engine/gpu/shader';
import vertex from '../../fill.vert.glsl?raw';
import blur from './blur.frag.glsl?raw';
import cloud from './cloud.frag.glsl?raw';
import { PER_HAZE, type ScratchGrid } from './scratchGrid';
import spread from './spread.glsl?raw';

const BLUR: Shader = { vertex, fragment: [spread, blur].join('\n') };
const CLOUD: Shader = { vertex, fragment: [spread, cloud].join('\n') };

/** Tap distances in mark units: for blurred ink, and for each pass that widens the veil. */
const CLOUD_REACH = 0.0026;
const HAZE_REACHES = [0.005, 0.013];

/** The `reach` of `spread.glsl`, for a corner of its square given in pixels. */
export function tapReach({ width, height }: ScratchGrid, x: number, y = x): number[] {
  return [x / width, y / height, -y / width, x / height];
}

/** From the drawn sheets, makes all that is soft in the picture, at a fraction of their resolution. */
export function diffuse(gpu: Gpu, square: BufferGeometry, grid: ScratchGrid, drawn: Texture, haze: number): Texture {
  const { perCloud, perUnit } = grid;
  const perHaze = perCloud * PER_HAZE;
  const pass = (name: string, shrink: number, shader: Shader, uniforms: Uniforms): Texture => {
    const shape = { width: grid.width / shrink, height: grid.height / shrink, format: RGFormat };
    const target = gpu.target(`drop ${name}`, shape);
    gpu.draw({ target, shader, geometry: square, uniforms });
    return target.texture;
  };
  const shrunk = pass('shrunk', perCloud, BLUR, { sourceMap: drawn, reach: tapReach(grid, perCloud / 4) });
  // Taps further apart than this would show as copies, in a mark that is far larger than the frame.
  const reachOf = (units: number, pixel: number): number[] => tapReach(grid, Math.min(units * perUnit, 1.6 * pixel));
  const hazeMap = HAZE_REACHES.reduce(
    (sourceMap, units, index) => pass(`haze ${index}`, perHaze, BLUR, { sourceMap, reach: reachOf(units, perHaze) }),
    pass('haze', perHaze, BLUR, { sourceMap: shrunk, reach: tapReach(grid, perHaze / 4) }),
  );
  return pass('cloud', perCloud, CLOUD, { sourceMap: shrunk, hazeMap, reach: reachOf(CLOUD_REACH, perCloud), haze });
}
