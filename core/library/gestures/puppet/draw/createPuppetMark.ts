import { MIPMAPS } from '../../../../basics/fields/mipmaps';
import { compose, invert, padRect, type Rect, transformRect, unionOf } from '../../../../basics/math/affine';
import { scatterOf } from '../../../../basics/math/random';
import { smoothstep } from '../../../../basics/math/scalar';
import { bytesIn } from '../../../../engine/baking/buffers';
import { inkShader } from '../../../../engine/gpu/inkShader';
import { matrixOf, rectGeometry } from '../../../../engine/gpu/resources';
import { shaderVariants } from '../../../../engine/gpu/shaderVariants';
import { gridScale, sheetToPixels } from '../../../../engine/marks/grid';
import type { Mark } from '../../../../engine/marks/mark';
import { tilesUnder } from '../../../../engine/painting/damage';
import type { PuppetSpecs } from '../../../puppets/beat/params';
import type { PuppetBake } from '../bakePuppet';
import { type Figure, figureAt, type PuppetMoment } from '../figureAt';
import type { PosedRig } from '../gatherPuppet';
import { celOver } from './cel';
import lay from './lay.frag.glsl?raw';
import { PartSprite } from './PartSprite';
import tone from './tone.glsl?raw';
import { wetMap } from './wetMap';

/** The deviation of a full bleed, as a share of the drawing's size and at most, in sheet units. */
const BLEED = { share: 0.022, most: 0.011 };
/** Nothing bleeds further, in deviations. */
const BLEED_MARGIN = 3.2;
const FULLY_SOAKING_FROM = 0.25;

const LAY = shaderVariants<'isOwn' | 'bleeds' | 'isEntering'>((constants) => inkShader([constants, tone, lay]));

export function createPuppetMark(baked: PuppetBake): Mark<PuppetSpecs, PosedRig> {
  const sprites = baked.parts.map((part) => new PartSprite(part));
  const figures = new WeakMap<PuppetMoment, Figure>();
  const figureOf = (moment: PuppetMoment): Figure =>
    figures.get(moment) ?? figures.set(moment, figureAt(baked, moment)).get(moment)!;
  const isOwn = ({ params }: PuppetMoment): boolean =>
    params.pigment === 'own' && params.puppet !== '' && !baked.isStandIn;
  /** In mark units. */
  const reachOf = (moment: PuppetMoment): number =>
    isOwn(moment) ? 0 : moment.params.bleed * Math.min(BLEED.share, BLEED.most / moment.params.size);
  const footprint = (moment: PuppetMoment): Rect[] =>
    figureOf(moment).boxes.map((box) => padRect(box, BLEED_MARGIN * reachOf(moment)));

  return {
    bytes: MIPMAPS * bytesIn(baked),
    footprint,
    draw(moment, surface) {
      const { gpu, grid } = surface;
      const { params, time } = moment;
      const toPixels = compose(sheetToPixels(grid), moment.toSheet);
      const pixelsPerUnit = gridScale(grid) * params.size;
      const reach = reachOf(moment) * pixelsPerUnit;
      const tiles = tilesUnder(
        grid,
        footprint(moment).map((rect) => transformRect(toPixels, rect)),
      ).runs();
      if (!tiles.length) return;

      const { parts, drawnPixels, fittedPixels } = figureOf(moment);
      const cel = celOver(gpu, unionOf(tiles), pixelsPerUnit / fittedPixels);
      const shrink = drawnPixels / (pixelsPerUnit * cel.fineness);
      for (const part of parts) sprites[part.index].draw(gpu, cel, compose(cel.fromPixels, toPixels), part, shrink);

      const entered = params.entrance ? smoothstep(0, params.entrance, time) : 1;
      const uniforms = {
        celMap: cel.target.texture,
        wetMap: reach ? wetMap(gpu, cel, tiles, reach, params.reds) : null,
        pixelsToCel: matrixOf(cel.fromPixels),
        entered,
        reach,
        soaking: smoothstep(0, FULLY_SOAKING_FROM, params.bleed),
        tideLine: moment.paper.tideLine,
        granulation: params.granulation,
        hides: params.hides,
        reds: params.reds,
        scatter: scatterOf(moment.seed),
      };
      const geometry = rectGeometry(tiles);
      const shader = LAY({ isOwn: isOwn(moment), bleeds: reach > 0, isEntering: entered < 1 });
      surface.draw(shader, geometry, uniforms, invert(sheetToPixels(grid)));
      geometry.dispose();
    },
    dispose: () => sprites.forEach((sprite) => sprite.dispose()),
  };
}
