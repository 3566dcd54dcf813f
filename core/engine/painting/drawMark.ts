import { compose, padRect, type Rect, transformRect } from '../../basics/math/affine';
import type { SceneNode } from '../../scene/SceneNode';
import type { Gesture } from '../marks/gesture';
import { sheetToPixels } from '../marks/grid';
import { mixedDraw } from './drawMixed';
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
  const { marks, mixings, grid } = context;
  const { node } = layer;
  const { plan } = node;
  const cached = marks.best(node);
  if (!cached) return undefined;
  const { mark } = cached;
  const moment = node.moment;
  const mixed = mixedDraw(context, node, moment);
  const toPixels = compose(sheetToPixels(grid), moment.toSheet);
  const inPixels = (rect: Rect): Rect => padRect(transformRect(toPixels, rect), EDGE_PIXELS);
  // What wets nothing leaves nothing in clear water, and so hides nothing either.
  const isClear = moment.params.pigment === 'water' && !plan.gesture.wets && !node.placed.matteRoot;
  const footprint = isClear ? [] : mark.footprint(moment);
  const onlyTimeMoves = !plan.keyTimes.length && !plan.followers.size && !plan.moves;
  const changedSince = (age: number): Rect[] | undefined => {
    if (!onlyTimeMoves) return undefined;
    const time = Math.min(age, plan.life.restsAt);
    const ownChange = time === moment.time ? [] : mark.changedSince?.(moment, time, grid)?.map(inPixels);
    return ownChange && [...ownChange, ...(mixed?.changedSince(age) ?? [])];
  };
  const signature = `${layer.signature} ${cached.serial} ${mixings.serialOf(node)}`;
  const time = Math.min(node.age, mixed ? node.stillAt : plan.life.stillAt);
  const rects = [...footprint.map(inPixels), ...(mixed?.rects ?? [])];
  return {
    areas: [{ signature, time, rects, changedSince }],
    draw(target, damage) {
      const isNeeded = (pixels: Rect): boolean => damage?.touches(pixels) ?? true;
      if (!rects.some(isNeeded)) return;
      const needs = (rect: Rect): boolean => isNeeded(inPixels(rect)) && !mixed?.isSpent(rect);
      const options = {
        melt: mixed?.melt(),
        needs,
        keepsAlpha: keepsAlpha(context, layer),
        solidAt: solidDensity(node),
      };
      if (footprint.some(needs)) mark.draw(moment, inkSurface(context, target, moment, options));
      mixed?.draw(inkSurface(context, target, moment, { ...options, drawsMelted: true }), isNeeded);
    },
  };
}
