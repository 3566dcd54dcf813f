import { type Affine, compose, placement, type Point } from '../../../basics/math/affine';
import { isUnder } from './family';
import { anchorOf, isAsDrawn, partToDrawing, visibleParts } from './rigSpace';
import type { Rig } from './schema';

/** All that a part's mesh depends on, besides its pictures. Places are in the drawing. */
export interface PartCut {
  readonly id: string;
  readonly states: readonly { readonly source: string; readonly x: number; readonly y: number }[];
  /** For a part that is turned, scaled or flipped: from where its states would lie otherwise, to where they do. */
  readonly toDrawing?: Affine;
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
    const cuts = visibleParts(rig).map((part) => ({
      id: part.id,
      states: part.states.map(({ source, x, y }) => ({ source, x: part.x + x, y: part.y + y })),
      ...(!isAsDrawn(part) && { toDrawing: compose(partToDrawing(part), placement(-part.x, -part.y)) }),
      scale: rig.screenPixels / anchorOf(rig).size,
      detail: rig.detail * part.detail,
      pivots: rig.bones
        .filter((bone) => !bone.part || isUnder(rig.parts, part.id, [bone.part]))
        .map(({ from }) => from),
    }));
    known.set(rig, cuts);
  }
  return known.get(rig)!;
}
