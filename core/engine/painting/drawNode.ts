import type { WebGLRenderTarget } from 'three';
import type { Tiles } from '../../basics/fields/Tiles';
import { compose, padRect, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import { keyTimes } from '../../basics/params/resolve';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import { gridScale, sheetToPixels } from '../marks/grid';
import type { Mark } from '../marks/mark';
import type { DrawnArea } from './damage';
import { drawExit, exitSpread } from './drawExit';
import { type Damp, inkSurface } from './inkSurface';
import type { PaintContext } from './paintContext';

/** The draw of a node, with the marks that are at hand for it. */
export interface NodeDraw extends DrawnArea {
  /** Given `damage`, it may leave out whatever lies elsewhere. */
  draw(target: WebGLRenderTarget, damage?: Tiles): void;
}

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
    const { restsAt, goneAt } = wet.plan.life;
    for (let dampChannel = 0; dampChannel < DAMP_SNAPSHOTS; dampChannel++) {
      const age = wet.age + (moment.duration * dampChannel) / (DAMP_SNAPSHOTS - 1);
      if (age >= Math.min(restsAt, goneAt)) continue;
      const then = wet.at(age).moment;
      marks.best(wet)?.mark.draw(then, inkSurface(context, target, then, { grid, dampChannel }));
    }
  }
  return { texture: target.texture, region };
}

/** Undefined while the node has no bake to show. */
export function drawOf(context: PaintContext, node: SceneNode): NodeDraw | undefined {
  const { gpu, marks, grid } = context;
  const { plan, gone, wetBeneath } = node;
  const cached = marks.best(node);
  if (!cached) return undefined;
  const { mark } = cached;
  const moment = node.moment;
  const isDamp = wetBeneath.length > 0;
  const toPixels = compose(sheetToPixels(grid), moment.toSheet);
  const margin = EDGE_PIXELS + (gone ? exitSpread(node, moment) * gridScale(grid) : 0);
  const inPixels = (rect: Rect): Rect => padRect(transformRect(toPixels, rect), margin);
  const rects = mark.footprint(moment, isDamp).map(inPixels);
  const serials = [cached, ...wetBeneath.map((wet) => marks.best(wet))].map((used) => used?.serial);
  const onlyTimeMoves = !gone && !isDamp && !keyTimes(node.beat).length;
  return {
    signature: `${node.signature} ${serials.join()}`,
    time: Math.min(node.age, plan.life.stillAt),
    rects,
    changedSince: (time) =>
      onlyTimeMoves ? mark.changedSince?.(moment, Math.min(time, plan.life.restsAt), grid)?.map(inPixels) : undefined,
    draw(target, damage) {
      const isNeeded = (pixels: Rect): boolean => damage?.touches(pixels) ?? true;
      if (!rects.some(isNeeded)) return;
      const damp = isDamp ? recordDamp(context, node, mark, moment) : undefined;
      const needs = (rect: Rect): boolean => isNeeded(inPixels(rect));
      if (!gone)
        return mark.draw(moment, inkSurface(context, target, moment, { damp, needs, keepsAlpha: plan.covers }));
      const alone = gpu.target('leaving', { ...grid, attachments: target.textures.length });
      gpu.clear(alone);
      mark.draw(moment, inkSurface(context, alone, moment, { damp, keepsAlpha: true }));
      drawExit(context, target, alone, { node, moment, rects });
    },
  };
}
