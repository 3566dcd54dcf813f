import { type Affine, compose, type Rect, scaleOf, transformRect } from '../../math/affine';
import { hashSeed } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import { inkShader } from '../../picture/gpu/inkShader';
import { dataTexture, matrixOf, rectGeometry } from '../../picture/gpu/resources';
import type { Mark, Moment } from '../../picture/mark';
import { gridScale } from '../../picture/scene/grid';
import type { RidgesBake } from './bakeRidges';
import type { RidgesSpecs } from './params';
import fragment from './ridges.frag.glsl?raw';
import vertex from './ridges.vert.glsl?raw';
import { driftSeconds, layerView } from './viewpoint';

const SHADER = inkShader([fragment], vertex);
/** Repeats of the mist to a unit of mark space: it lies in long, level wisps. */
const MIST_SCALE = [0.27, 0.9] as const;
/** Mark units a second, for the nearest layer. */
const WIND_SPEED = 0.03;
/** Moss and trees come last, over this part of the progress, with the nearest layer's last of all. */
const DOTS = { from: 0.7, stagger: 0.1, takes: 0.18 };
/** Mist hardly reaches what is nearer than this. */
const CLEAR_DEPTH = 0.8;
/** A magnified layer is sharpened by up to this much, unless it is far enough off to be soft anyway. */
const SHARPEST = 1;
const SOFT_DEPTH = 3;

export function createRidgesMark(baked: RidgesBake): Mark<RidgesSpecs> {
  const layers = baked.map(({ ink, clocks, columns, rows, runs, ...layer }, index) => {
    const boxes = runs.map((run) => transformRect([1 / columns, 0, 0, 1 / rows, 0, 0], run));
    return {
      ...layer,
      boxes,
      geometry: rectGeometry(boxes),
      inkMap: dataTexture(ink, columns, rows, { mipmaps: true }),
      clockMap: dataTexture(clocks, columns / 2, rows / 2),
      meanSide: Math.sqrt(columns * rows),
      dotsFrom: DOTS.from + (DOTS.stagger * index) / (baked.length - 1),
    };
  });

  const inView = (moment: Moment<RidgesSpecs>) =>
    layers.flatMap((layer) => {
      const { map, presence, clarity } = layerView(moment, layer.depth);
      return presence > 0 ? { layer, presence, clarity, toMark: compose(map, layer.toMark) } : [];
    });

  return {
    footprint: (moment): Rect[] =>
      inView(moment).flatMap(({ layer, toMark }) => layer.boxes.map((box) => transformRect(toMark, box))),
    draw(moment, surface) {
      const { params, seed } = moment;
      for (const { layer, presence, clarity, toMark } of inView(moment)) {
        const { depth, turn, meanSide, inkMap, clockMap } = layer;
        const toSheet = compose(moment.toSheet, toMark);
        const cellsPerPixel = meanSide / (scaleOf(toSheet) * gridScale(surface.grid));
        const blown = (WIND_SPEED * driftSeconds(moment)) / (1 + 0.25 * depth);
        const corner = hashSeed(seed, depth) / 2 ** 32;
        const markToMist: Affine = [MIST_SCALE[0], 0, 0, MIST_SCALE[1], corner - MIST_SCALE[0] * blown, 7 * corner];
        const uniforms = {
          inkMap,
          clockMap,

          inkLevel: Math.max(0, Math.floor(Math.log2(cellsPerPixel) + 0.3)),
          sharpen: depth < SOFT_DEPTH ? SHARPEST * smoothstep(0.76, 0.62, cellsPerPixel) : 0,
          plateToMist: matrixOf(compose(markToMist, layer.toMark)),
          mist: params.mist * Math.min(1, 0.55 + (0.45 * depth) / CLEAR_DEPTH),
          presence,
          clarity,
          standsReady: params.ready,
          turns: [turn[0], turn[1] - turn[0], layer.dotsFrom, DOTS.takes],
        };
        surface.draw(SHADER, layer.geometry, uniforms, toSheet);
      }
    },
    dispose() {
      for (const { geometry, inkMap, clockMap } of layers)
        for (const part of [geometry, inkMap, clockMap]) part.dispose();
    },
  };
}
