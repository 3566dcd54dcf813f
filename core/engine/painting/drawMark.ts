import { compose, padRect, type Rect, transformRect } from '../../basics/math/affine';
import type { SceneNode } from '../../scene/SceneNode';
import type { Gesture } from '../marks/gesture';
import { sheetToPixels } from '../marks/grid';
import { dampUnder } from './dampUnder';
import { inkSurface } from './inkSurface';
import { keepsAlpha, type LayerDraw } from './layerDraw';
import type { Layer } from './layers';
import type { PaintContext } from './paintContext';

const EDGE_PIXELS = 1;
const USUAL_BODY_DENSITY = 0.25;

/** A matte's body is solid at its strongest, however pale its ink is, so keys on its strength still fade it. */
function solidDensity(node: SceneNode): number | undefined {
  if (!node.placed.matteRoot) return undefined;
  return ((node.plan.gesture as Gesture).bodyDensity ?? USUAL_BODY_DENSITY) * (Math.min(node.strongest, 1) || 1);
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
  const onlyTimeMoves = !isDamp && !plan.keyTimes.length && !plan.followers.size && !plan.moves;
  const changedSince = (time: number): Rect[] | undefined =>
    onlyTimeMoves ? mark.changedSince?.(moment, Math.min(time, plan.life.restsAt), grid)?.map(inPixels) : undefined;
  const [signature, time] = [`${layer.signature} ${serials.join()}`, Math.min(node.age, plan.life.stillAt)];
  return {
    areas: [{ signature, time, rects, changedSince }],
    draw(target, damage) {
      const isNeeded = (pixels: Rect): boolean => damage?.touches(pixels) ?? true;
      if (!rects.some(isNeeded)) return;
      const damp = isDamp ? dampUnder(context, node, mark, moment) : undefined;
      const needs = (rect: Rect): boolean => isNeeded(inPixels(rect));
      const options = { damp, needs, keepsAlpha: keepsAlpha(context, layer), solidAt: solidDensity(node) };
      mark.draw(moment, inkSurface(context, target, moment, options));
    },
  };
}
