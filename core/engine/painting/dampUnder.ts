import { compose, invert, transformRect, unionOf } from '../../basics/math/affine';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import { sheetToUnit } from '../marks/grid';
import type { Mark } from '../marks/mark';
import { type Damp, inkSurface } from './inkSurface';
import { groundKeyOf, type PaintContext } from './paintContext';

const DAMP_SIDE = 192;
const DAMP_SNAPSHOTS = 4;

/** How wet the marks beneath were while this one was laid. That goes with it, wherever it has moved since. */
export function dampUnder(context: PaintContext, node: SceneNode, mark: Mark, moment: Moment): Damp {
  const { gpu, marks, damps, scene, laidPaper } = context;
  const laid = node.at(Math.min(node.age, moment.duration), {});
  const region = transformRect(laid.toSheet, unionOf(mark.footprint(moment, true)));
  const grid = { width: DAMP_SIDE, height: DAMP_SIDE, region };
  const serials = laid.wetBeneath.map((wet) => marks.best(wet)?.serial);
  const ground = [groundKeyOf(context), !laidPaper, scene.grid ? 1 : scene.camera.zoom];
  const stamp = [laid.signature, serials, region, ground].join();
  const { target, isDrawn } = damps.targetOf(`damp ${node.beat.id} ${node.placed.seed}`, stamp, grid);
  if (!isDrawn) gpu.clear(target);
  for (const wet of isDrawn ? [] : laid.wetBeneath) {
    for (let dampChannel = 0; dampChannel < DAMP_SNAPSHOTS; dampChannel++) {
      const since = (moment.duration * dampChannel) / (DAMP_SNAPSHOTS - 1);
      if (wet.age + since >= Math.min(wet.plan.life.restsAt, wet.placed.goneAt)) continue;
      const taken = compose(laid.outer, invert(laid.at(since).outer));
      const past = wet.at(wet.age + since).moment;
      const then = { ...past, camera: moment.camera, toSheet: compose(taken, past.toSheet) };
      marks.best(wet)?.mark.draw(then, inkSurface(context, target, then, { grid, dampChannel }));
    }
  }
  const fromSheet = [sheetToUnit(grid), laid.toSheet, invert(moment.toSheet)].reduce(compose);
  return { texture: target.texture, fromSheet };
}
