import { RGFormat, type Texture } from 'three';
import { type Rect, transformRect } from '../../../../basics/math/affine';
import type { Gpu } from '../../../../engine/gpu/Gpu';
import { rectGeometry } from '../../../../engine/gpu/resources';
import vertex from '../../fill.vert.glsl?raw';
import { type Cel, WET_CELL } from './cel';
import gather from './gather.frag.glsl?raw';
import spread from './spread.frag.glsl?raw';
import tone from './tone.glsl?raw';

const GATHER = { vertex, fragment: `${tone}\n${gather}` };
const SPREAD = { vertex, fragment: spread };
const DEVIATIONS = 2.6;
const MOST_TAPS = 16;
/** In cells, squared: gathering and reading the cells blur this much by themselves. */
const OWN_VARIANCE = 0.25;
const LEAST_VARIANCE = 0.01;

/** The figure's tones, blurred by a deviation in the grid's pixels: how much ink lies near each place. */
export function wetMap(gpu: Gpu, cel: Cel, tiles: readonly Rect[], deviationPixels: number, reds: number): Texture {
  const [width, height] = [cel.target.width / WET_CELL, cel.target.height / WET_CELL];
  const [wet, spare] = ['wet', 'spare'].map((role) =>
    gpu.target(`${role} ${width} ${height}`, { width, height, format: RGFormat }),
  );
  const variance = ((deviationPixels * cel.fineness) / WET_CELL) ** 2;
  const cells = Math.sqrt(Math.max(LEAST_VARIANCE, variance - OWN_VARIANCE));
  const taps = Math.min(MOST_TAPS, Math.ceil(DEVIATIONS * cells));
  const step = Math.max(1, (DEVIATIONS * cells) / taps);
  const geometry = rectGeometry(tiles.map((tile) => transformRect(cel.fromPixels, tile)));
  for (const target of [wet, spare]) gpu.clear(target);
  const texel = [1 / cel.target.width, 1 / cel.target.height];
  gpu.draw({ target: wet, shader: GATHER, geometry, uniforms: { sourceMap: cel.target.texture, stride: texel, reds } });
  for (const [from, target, stride] of [
    [wet, spare, [step / width, 0]],
    [spare, wet, [0, step / height]],
  ] as const) {
    const uniforms = { sourceMap: from.texture, stride, deviation: cells / step, taps };
    gpu.draw({ target, shader: SPREAD, geometry, uniforms });
  }
  geometry.dispose();
  return wet.texture;
}
