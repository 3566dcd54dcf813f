import { RESERVED_PIGMENTS } from '../../../basics/colour/pigments';
import { mipLevel, MIPMAPS } from '../../../basics/fields/mipmaps';
import { invert, unitToRect } from '../../../basics/math/affine';
import { mix, smoothstep } from '../../../basics/math/scalar';
import { inkShader } from '../../../engine/gpu/inkShader';
import { dataTexture, matrixOf, rectGeometry } from '../../../engine/gpu/resources';
import { shaderVariants } from '../../../engine/gpu/shaderVariants';
import { gridScale } from '../../../engine/marks/grid';
import type { Mark } from '../../../engine/marks/mark';
import { stencilBox } from '../../../materials/sources/stencil';
import wetSteps from '../../../materials/water/wetSteps.glsl?raw';
import type { RevealBake } from './bakeReveal';
import readFields from './fields.glsl?raw';
import { LIGHT_BLEED } from './footprints';
import type { RevealSpecs } from './params';
import fragment from './reveal.frag.glsl?raw';
import vertex from './reveal.vert.glsl?raw';

export const DRY_SECONDS = 2.8;

const DRY_BELOW_BLEED = 0.15;
const DRY_POOLING = 0.35;
const POOLING_EASE = 0.6;
/** Thinned below this, a picture's own colours pool as ink does. */
const POOLS_BELOW_STRENGTH = 0.7;
/** Up to this, a named pigment dries as it was typed. */
const FLAT_POOLING = 0.6;
/** Pools and tide marks at their fullest would blotch a face. */
const PHOTOGRAPH_EVENNESS = 0.8;

const revealShader = shaderVariants<'isOwn' | 'isToned' | 'isFlat' | 'isMixed' | 'isEnlarged' | 'isRunning' | 'isEdge'>(
  (constants) => inkShader([constants, wetSteps, readFields, fragment], vertex),
);

export function createRevealMark(baked: RevealBake): Mark<RevealSpecs> {
  const { width, height, stencil, wayRanges, footprints } = baked;
  const ways = new Float32Array(baked.ways.length);
  wayRanges.forEach(([low, high], channel) => {
    for (let i = channel; i < ways.length; i += 4) ways[i] = low + ((high - low) * baked.ways[i]) / 0xffff;
  });
  const fields = {
    paceMap: dataTexture(baked.pace, baked.pace.length, 1),
    wayMap: dataTexture(ways, width, height),
    laidMap: dataTexture(baked.laid, width, height, { mipmaps: true }),
    soakMap: dataTexture(baked.soak, width, height, { mipmaps: true }),
  };
  const [inkMap, colourMap] = [stencil.coverage, stencil.colours].map(
    (data) => data && dataTexture(data, stencil.width, stencil.height, { mipmaps: true }),
  );
  const areas = [footprints.light, footprints.heavy].map((rects) => ({
    rects: [...rects, ...footprints.solid],
    geometry: rectGeometry(rects),
  }));
  const solid = rectGeometry(footprints.solid);
  const areaFor = (bleed: number): (typeof areas)[number] => areas[bleed > LIGHT_BLEED ? 1 : 0];
  const stencilPixels = Math.max(stencil.width, stencil.height);
  const fixed = {
    ...fields,
    markToField: matrixOf(invert(unitToRect(baked.region))),
    markToStencil: matrixOf(invert(unitToRect(stencilBox(stencil)))),
    stencilSize: [stencil.width, stencil.height],
    enlargement: stencil.enlargement ?? 1,
    highlight: stencil.highlight ?? 1,
    dryReach: baked.reach.dry,
    spareReach: baked.reach.spare,
    boldness: baked.boldness,
    drySeconds: DRY_SECONDS,
  };
  return {
    bytes: width * height * (16 + 8 * MIPMAPS) + MIPMAPS * (stencil.coverage.length + (stencil.colours?.length ?? 0)),
    footprint: ({ params }) => areaFor(params.bleed).rects,
    draw({ params, paper, time, duration, progress }, surface) {
      const pixelsPerUnit = gridScale(surface.grid) * params.size;
      const isOwn = params.pigment === 'own' && !!colourMap;
      const isToned = !isOwn && !!stencil.highlight;
      const isFlat = !RESERVED_PIGMENTS.includes(params.pigment);
      // With no water there are no backruns, and little pooling.
      const water = smoothstep(0, DRY_BELOW_BLEED, params.bleed);
      const caughtUp = smoothstep(0.7 * duration, duration + 0.5 * DRY_SECONDS, time);
      const uniforms = {
        ...fixed,
        stencilMap: isOwn || isToned ? colourMap! : inkMap!,
        letterMap: inkMap!,
        // Between one and two texels a pixel keeps an outline sharp.
        stencilLevel: Math.max(0, Math.floor(Math.log2(stencilPixels / pixelsPerUnit) - 0.15)),
        fieldLevel: mipLevel(baked.cellsPerUnit / pixelsPerUnit),
        caughtUp,
        evenness: isToned
          ? PHOTOGRAPH_EVENNESS
          : isFlat
            ? smoothstep(1, FLAT_POOLING, params.pooling)
            : smoothstep(POOLS_BELOW_STRENGTH, 1, params.strength),
        bleed: params.bleed,
        feathering: params.feathering,
        pooling: (params.pooling * mix(DRY_POOLING, 1, water)) ** POOLING_EASE,
        tideMarks: params.tideMarks * water * Math.min(1.25, Math.sqrt(paper.tideLine)),
        granulation: params.granulation,
      };
      const isMixed = isOwn && !!stencil.isLettering;
      const work = {
        isOwn,
        isToned,
        isFlat,
        isMixed,
        isEnlarged: fixed.enlargement > 1,
        isRunning: caughtUp < 1 || progress < 1,
      };
      surface.draw(revealShader({ ...work, isEdge: true }), areaFor(params.bleed).geometry, uniforms);
      if (footprints.solid.length) surface.draw(revealShader({ ...work, isEdge: false }), solid, uniforms);
    },
    dispose() {
      for (const resource of [
        ...Object.values(fields),
        inkMap,
        colourMap,
        solid,
        ...areas.map(({ geometry }) => geometry),
      ])
        resource?.dispose();
    },
  };
}
