import { mipLevel } from '../../../basics/fields/mipmaps';
import { type Affine, compose, scaleOf, transformRect } from '../../../basics/math/affine';
import { hashSeed } from '../../../basics/math/random';
import { clamp, mix, smoothstep } from '../../../basics/math/scalar';
import { shareWhenReached } from '../../../basics/time/curve';
import { inkShader } from '../../../engine/gpu/inkShader';
import { dataTexture, matrixOf } from '../../../engine/gpu/resources';
import { shaderVariants } from '../../../engine/gpu/shaderVariants';
import { gridScale } from '../../../engine/marks/grid';
import type { Mark } from '../../../engine/marks/mark';
import type { Moment } from '../../../scene/SceneNode';
import type { RidgeLayer, RidgesBake } from './bakeRidges';
import type { RidgesSpecs } from './params';
import fragment from './ridges.frag.glsl?raw';
import vertex from './ridges.vert.glsl?raw';
import { tileGeometry } from './tileGeometry';
import { driftSeconds, layerView } from './viewpoint';

/** Repeats of the mist to a unit of mark space: it lies in long, level wisps. */
const MIST_SCALE = [0.27, 0.8] as const;
/** Mark units a second, for the nearest layer. */
const WIND_SPEED = 0.03;
/** The share of the mist that reaches the nearest layer, and the depth from which all of it does. */
const NEAR_MIST = { share: 0.55, depth: 0.8 };
/** Moss and trees come last, over this part of the progress, with the nearest layer's last of all. */
const DOTS = { from: 0.7, stagger: 0.1, takes: 0.18 };
/** Layers from this depth on are soft anyway, and are never sharpened. */
const SOFT_DEPTH = 3;

const ridgeShader = shaderVariants<'isPainting' | 'isSharpened'>((constants) =>
  inkShader([constants, fragment], vertex),
);

/** Each layer has mist of its own, which the wind moves more slowly the further off it is. */
function rasterToMist(moment: Moment<RidgesSpecs>, { depth, toMark }: Pick<RidgeLayer, 'depth' | 'toMark'>): Affine {
  const blown = (WIND_SPEED * driftSeconds(moment)) / (1 + 0.25 * depth);
  const corner = hashSeed(moment.seed, depth) / 2 ** 32;
  return compose([MIST_SCALE[0], 0, 0, MIST_SCALE[1], corner - MIST_SCALE[0] * blown, 7 * corner], toMark);
}

export function createRidgesMark(baked: RidgesBake): Mark<RidgesSpecs> {
  const layers = baked.map((layer, index) => {
    const { depth, turn, toMark, columns, rows } = layer;
    return {
      depth,
      toMark,
      boxes: layer.runs.map((run) => transformRect([1 / columns, 0, 0, 1 / rows, 0, 0], run)),
      geometry: tileGeometry(layer),
      inkMap: dataTexture(layer.ink, columns, rows, { mipmaps: true }),
      clockMap: dataTexture(layer.clocks, columns / 2, rows / 2),
      exposure: mix(NEAR_MIST.share, 1, layer.hasShore ? 0 : clamp(depth / NEAR_MIST.depth)),
      meanSide: Math.sqrt(columns * rows),
      turns: [turn[0], turn[1] - turn[0], DOTS.from + (DOTS.stagger * index) / (baked.length - 1), DOTS.takes],
    };
  });

  const inView = (moment: Moment<RidgesSpecs>) =>
    layers.flatMap((layer) => {
      const hasBegun =
        moment.params.ready || moment.time > moment.duration * shareWhenReached(moment.curve, layer.turns[0]);
      const { map, presence, clarity } = layerView(moment, layer.depth);
      return hasBegun && presence > 0 ? { layer, presence, clarity, toMark: compose(map, layer.toMark) } : [];
    });

  return {
    footprint: (moment) =>
      inView(moment).flatMap(({ layer, toMark }) => layer.boxes.map((box) => transformRect(toMark, box))),
    draw(moment, surface) {
      const { params, progress } = moment;
      for (const { layer, presence, clarity, toMark } of inView(moment)) {
        const { depth, turns, meanSide, inkMap, clockMap } = layer;
        const toSheet = compose(moment.toSheet, toMark);
        const cellsPerPixel = meanSide / (scaleOf(toSheet) * gridScale(surface.grid));
        const sharpen = depth < SOFT_DEPTH ? smoothstep(0.76, 0.62, cellsPerPixel) : 0;
        const uniforms = {
          inkMap,
          clockMap,
          turns,
          sharpen,
          presence,
          clarity,
          inkLevel: mipLevel(cellsPerPixel),
          rasterToMist: matrixOf(rasterToMist(moment, layer)),
          mist: params.mist * layer.exposure,
          solidity: Math.min(1, params.strength),
        };
        const shader = ridgeShader({ isPainting: !params.ready && progress < 1, isSharpened: sharpen > 0 });
        surface.draw(shader, layer.geometry, uniforms, toSheet);
      }
    },
    dispose() {
      for (const { geometry, inkMap, clockMap } of layers)
        for (const part of [geometry, inkMap, clockMap]) part.dispose();
    },
  };
}
