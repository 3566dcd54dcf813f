import { compose, invert, transformRect, unionOf } from '../../basics/math/affine';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import { sheetToUnit } from '../marks/grid';
import type { Mark } from '../marks/mark';
import { DAMP_SHAPE } from './Damps';
import { type Damp, inkSurface } from './inkSurface';
import { groundKeyOf, type PaintContext } from './paintContext';

const DAMP_SNAPSHOTS = 4;
/** In mark units: closer than this, two places look alike in a draft. */
const ALIKE = 0.01;

/** Equal wherever a group takes the mark and all that it met. */
function likenessOf(laid: SceneNode): string {
  const toMark = invert(laid.toSheet);
  const met = laid.wetBeneath.map(({ plan, age, toSheet }) => {
    return [plan.serial, age.toFixed(3), compose(toMark, toSheet).map((value) => Math.round(value / ALIKE))];
  });
  return [laid.plan.serial, met].join();
}

/** How wet the marks beneath were while this one was laid. That goes with it, wherever it has moved since. */
export function dampUnder(context: PaintContext, node: SceneNode, mark: Mark, moment: Moment): Damp {
  const { marks, damps, scene, laidPaper } = context;
  const laid = node.at(Math.min(node.age, moment.duration), {});
  const box = unionOf(mark.footprint(moment, true));
  const grid = { ...DAMP_SHAPE, region: transformRect(laid.toSheet, box) };
  const serials = laid.wetBeneath.map((wet) => marks.best(wet)?.serial);
  const ground = [groundKeyOf(context), !laidPaper, scene.grid ? 1 : scene.camera.zoom];
  const record = {
    stamp: [laid.signature, serials, grid.region, ground].join(),
    likeness: [likenessOf(laid), serials, box].join(),
    fromMark: compose(sheetToUnit(grid), laid.toSheet),
  };
  const name = `damp ${node.beat.id} ${node.placed.seed}`;
  const [kept, toMark] = [damps.find(name), invert(moment.toSheet)];
  if (kept?.stamp === record.stamp || (marks.isDraft && kept?.likeness === record.likeness))
    return { texture: kept.target.texture, fromSheet: compose(kept.fromMark, toMark) };

  const target = damps.open(name, record);
  for (const wet of laid.wetBeneath) {
    for (let dampChannel = 0; dampChannel < DAMP_SNAPSHOTS; dampChannel++) {
      const since = (moment.duration * dampChannel) / (DAMP_SNAPSHOTS - 1);
      if (wet.age + since >= Math.min(wet.plan.life.restsAt, wet.placed.goneAt)) continue;
      const taken = compose(laid.outer, invert(laid.at(since).outer));
      const past = wet.at(wet.age + since).moment;
      const then = { ...past, camera: moment.camera, toSheet: compose(taken, past.toSheet) };
      marks.best(wet)?.mark.draw(then, inkSurface(context, target, then, { grid, dampChannel }));
    }
  }
  return { texture: target.texture, fromSheet: compose(record.fromMark, toMark) };
}
