import { compose, invert, padRect, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import { sheetToPixels } from '../marks/grid';
import type { Mark } from '../marks/mark';
import { type Damp, inkSurface } from './inkSurface';
import { keepsAlpha, type LayerDraw } from './layerDraw';
import type { Layer } from './layers';
import type { PaintContext } from './paintContext';

const DAMP_SIDE = 192;
const DAMP_SNAPSHOTS = 4;
const EDGE_PIXELS = 1;

/** Records how wet the marks beneath were while this one was laid. That past does not change as they dry. */
function recordDamp(context: PaintContext, node: SceneNode, mark: Mark, moment: Moment): Damp {
  const { gpu, marks } = context;
  const region = transformRect(moment.toSheet, unionOf(mark.footprint(moment, true)));
  const grid = { width: DAMP_SIDE, height: DAMP_SIDE, region };
  const target = gpu.target('damp', grid);
  gpu.clear(target);
  for (const wet of node.wetBeneath) {
    for (let dampChannel = 0; dampChannel < DAMP_SNAPSHOTS; dampChannel++) {
      const since = (moment.duration * dampChannel) / (DAMP_SNAPSHOTS - 1);
      if (wet.age + since >= Math.min(wet.plan.life.restsAt, wet.placed.goneAt)) continue;
      // The wetness that it met goes with it, wherever its groups have taken it since.
      const taken = compose(node.outer, invert(node.at(since, {}).outer));
      const past = wet.at(wet.age + since, {}).moment;
      const then = { ...past, camera: moment.camera, toSheet: compose(taken, past.toSheet) };
      marks.best(wet)?.mark.draw(then, inkSurface(context, target, then, { grid, dampChannel }));
    }
  }
  return { texture: target.texture, region };
}

/** Undefined while the mark has no bake to show. */
export function markDraw(context: PaintContext, layer: Layer): LayerDraw | undefined {
  const { marks, grid } = context;
  const { node } = layer;
  const { plan, wetBeneath } = node;
  const cached = marks.best(node);
  if (!cached) return undefined;
  const { mark } = cached;
  const moment = node.moment;
  const isDamp = wetBeneath.length > 0;
  const toPixels = compose(sheetToPixels(grid), moment.toSheet);
  const inPixels = (rect: Rect): Rect => padRect(transformRect(toPixels, rect), EDGE_PIXELS);
  const rects = mark.footprint(moment, isDamp).map(inPixels);
  const serials = [cached, ...wetBeneath.map((wet) => marks.best(wet))].map((used) => used?.serial);
  const onlyTimeMoves = !isDamp && !plan.keyTimes.length && !plan.moves;
  const changedSince = (time: number): Rect[] | undefined =>
    onlyTimeMoves ? mark.changedSince?.(moment, Math.min(time, plan.life.restsAt), grid)?.map(inPixels) : undefined;
  const [signature, time] = [`${layer.signature} ${serials.join()}`, Math.min(node.age, plan.life.stillAt)];
  return {
    areas: [{ signature, time, rects, changedSince }],
    draw(target, damage) {
      const isNeeded = (pixels: Rect): boolean => damage?.touches(pixels) ?? true;
      if (!rects.some(isNeeded)) return;
      const damp = isDamp ? recordDamp(context, node, mark, moment) : undefined;
      const needs = (rect: Rect): boolean => isNeeded(inPixels(rect));
      mark.draw(moment, inkSurface(context, target, moment, { damp, needs, keepsAlpha: keepsAlpha(context, layer) }));
    },
  };
}
