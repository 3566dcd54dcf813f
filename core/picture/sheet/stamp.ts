import type { WebGLRenderTarget } from 'three';
import type { Tiles } from '../../fields/Tiles';
import { compose, padRect, type Rect, transformRect, unionOf } from '../../math/affine';
import type { Mark, Moment } from '../mark';
import { gridScale, sheetToPixels } from '../scene/grid';
import { type Layer, momentOf } from '../scene/layers';
import type { Imprint } from './damage';
import { drawExit, exitSpread } from './exit';
import { type Damp, inkSurface } from './inkSurface';
import type { Setting } from './setting';

/** A layer with the marks that are at hand to draw it. */
export interface Stamp extends Imprint {
  /** Given `damage`, it may leave out whatever lies elsewhere. */
  draw(target: WebGLRenderTarget, damage?: Tiles): void;
}

const DAMP_SIDE = 192;
const DAMP_SNAPSHOTS = 4;
const EDGE_PIXELS = 1;

/** Records how wet the marks beneath were while this one was laid. That past does not change as they dry. */
function recordDamp(setting: Setting, layer: Layer, mark: Mark, moment: Moment): Damp {
  const { gpu, shelf, scene } = setting;
  const region = transformRect(moment.toSheet, unionOf(mark.footprint(moment, true)));
  const grid = { width: DAMP_SIDE, height: DAMP_SIDE, region };
  const target = gpu.target('damp', grid);
  gpu.clear(target);
  for (const { member, start } of layer.wetBeneath) {
    for (let dampChannel = 0; dampChannel < DAMP_SNAPSHOTS; dampChannel++) {
      const age = layer.start - start + (moment.duration * dampChannel) / (DAMP_SNAPSHOTS - 1);
      if (age >= Math.min(member.restsAt, member.goneAt)) continue;
      const then = momentOf(member, age, scene.camera);
      shelf.best(member)?.mark.draw(then, inkSurface(setting, target, then, { grid, dampChannel }));
    }
  }
  return { texture: target.texture, region };
}

/** Undefined while the layer has no bake to show. */
export function stampOf(setting: Setting, layer: Layer): Stamp | undefined {
  const { gpu, shelf, scene, grid } = setting;
  const { member, gone } = layer;
  const shelved = shelf.best(member);
  if (!shelved) return undefined;
  const { mark } = shelved;
  const moment = momentOf(member, layer.age, scene.camera);
  const isDamp = layer.wetBeneath.length > 0;
  const toPixels = compose(sheetToPixels(grid), moment.toSheet);
  const margin = EDGE_PIXELS + (gone ? exitSpread(layer, moment) * gridScale(grid) : 0);
  const inPixels = (rect: Rect): Rect => padRect(transformRect(toPixels, rect), margin);
  const rects = mark.footprint(moment, isDamp).map(inPixels);
  const serials = [shelved, ...layer.wetBeneath.map((wet) => shelf.best(wet.member))].map((used) => used?.serial);
  const onlyTimeMoves = !gone && !isDamp && !member.isKeyed;
  return {
    signature: `${layer.signature} ${serials.join()}`,
    time: Math.min(layer.age, member.stillAt),
    rects,
    changedSince: (time) =>
      onlyTimeMoves ? mark.changedSince?.(moment, Math.min(time, member.restsAt), grid)?.map(inPixels) : undefined,
    draw(target, damage) {
      const isNeeded = (pixels: Rect): boolean => damage?.touches(pixels) ?? true;
      if (!rects.some(isNeeded)) return;
      const damp = isDamp ? recordDamp(setting, layer, mark, moment) : undefined;
      const needs = (rect: Rect): boolean => isNeeded(inPixels(rect));
      if (!gone)
        return mark.draw(moment, inkSurface(setting, target, moment, { damp, needs, keepsAlpha: member.covers }));
      const alone = gpu.target('leaving', { ...grid, attachments: target.textures.length });
      gpu.clear(alone);
      mark.draw(moment, inkSurface(setting, alone, moment, { damp, keepsAlpha: true }));
      drawExit(setting, target, alone, { layer, moment, rects });
    },
  };
}
