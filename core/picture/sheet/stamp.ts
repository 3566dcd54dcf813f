import type { WebGLRenderTarget } from 'three';
import { padRect, transformRect, unionOf } from '../../math/affine';
import type { Mark, Moment } from '../mark';
import { sheetToPixels } from '../scene/grid';
import { type Layer, momentOf } from '../scene/layers';
import type { Imprint } from './damage';
import { drawExit, exitFootprint } from './exit';
import { type Damp, inkSurface } from './inkSurface';
import type { Setting } from './setting';

/** A layer with the marks that are at hand to draw it. */
export interface Stamp extends Imprint {
  draw(target: WebGLRenderTarget): void;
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
  const shelved = shelf.best(layer.member);
  if (!shelved) return undefined;
  const { mark } = shelved;
  const moment = momentOf(layer.member, layer.age, scene.camera);
  const isDamp = layer.wetBeneath.length > 0;
  const onSheet = mark.footprint(moment, isDamp).map((rect) => transformRect(moment.toSheet, rect));
  const toPixels = sheetToPixels(grid);
  const rects = (layer.gone ? exitFootprint(layer, moment, onSheet) : onSheet).map((rect) =>
    padRect(transformRect(toPixels, rect), EDGE_PIXELS),
  );
  const serials = [shelved, ...layer.wetBeneath.map(({ member }) => shelf.best(member))].map((used) => used?.serial);
  return {
    signature: `${layer.signature} ${serials.join()}`,
    rects,
    draw(target) {
      if (!rects.length) return;
      const damp = isDamp ? recordDamp(setting, layer, mark, moment) : undefined;
      if (!layer.gone) return mark.draw(moment, inkSurface(setting, target, moment, { damp }));
      const alone = gpu.target('leaving', { ...grid, attachments: target.textures.length });
      gpu.clear(alone);
      mark.draw(moment, inkSurface(setting, alone, moment, { damp }));
      drawExit(setting, target, alone, { layer, moment, rects });
    },
  };
}
