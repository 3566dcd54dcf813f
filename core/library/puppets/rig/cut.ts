import type { Point } from '../../../basics/math/affine';
import { isUnder } from './family';
import { anchorOf, visibleParts } from './rigSpace';
import type { Rig } from './schema';

/** All that a part's mesh depends on, besides its pictures. Places are in the drawing. */
export interface PartCut {
  readonly id: string;
  readonly states: readonly { readonly source: string; readonly x: number; readonly y: number }[];
  /** Pixels on screen to one of the drawing's. */
  readonly scale: number;
  readonly detail: number;
  /** Of the bones that move it. Those that lie inside it become vertices. */
  readonly pivots: readonly Point[];
}

const known = new WeakMap<Rig, readonly PartCut[]>();

/** One for each part that shows, bottom first. Painting a brush or keying a pose changes none of them. */
export function cutOf(rig: Rig): readonly PartCut[] {
  if (!known.has(rig)) {
    const cuts = visibleParts(rig).map(({ id, x, y, states, detail }) => ({
      id,
      states: states.map((state) => ({ source: state.source, x: x + state.x, y: y + state.y })),
      scale: rig.screenPixels / anchorOf(rig).size,
      detail: rig.detail * detail,
      pivots: rig.bones.filter(({ part }) => !part || isUnder(rig.parts, id, [part])).map(({ from }) => from),
    }));
    known.set(rig, cuts);
  }
  return known.get(rig)!;
}
