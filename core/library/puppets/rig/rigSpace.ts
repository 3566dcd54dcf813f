import { type Affine, compose, placement, type Point } from '../../../basics/math/affine';
import { length, radians } from '../../../basics/math/scalar';
import { lineage } from './family';
import type { Part, PartState, Rig } from './schema';

type Extent = Pick<Rig, 'width' | 'height' | 'anchor'>;

export const apart = (from: Point, to: Point): number => length(to[0] - from[0], to[1] - from[1]);

export const longerSide = ({ width, height }: Extent): number => Math.max(width, height);

/** The point of the drawing that a beat places, and the length that is its size. */
export function anchorOf(rig: Extent): NonNullable<Rig['anchor']> {
  return rig.anchor ?? { x: rig.width / 2, y: rig.height / 2, size: longerSide(rig) };
}

/** From the drawing's pixels to a space with its anchor at the origin and its size as the unit. */
export function rigToFigure(rig: Extent): Affine {
  const { x, y, size } = anchorOf(rig);
  return placement(-x / size, -y / size, 1 / size);
}

export const isAsDrawn = ({ turn, scale = 1, flipped }: Part): boolean => !turn && scale === 1 && !flipped;

/** From a part's own pixels, in which its states are placed, to the drawing. */
export function partToDrawing({ x, y, turn = 0, scale = 1, flipped }: Part): Affine {
  return compose(placement(x, y, scale, radians(turn)), [flipped ? -1 : 1, 0, 0, 1, 0, 0]);
}

/** Where a state's picture was drawn. With no record of that, it is taken to lie there still. */
export function canvasOf({ width, height }: Extent, part: Part, state: PartState): NonNullable<PartState['canvas']> {
  return state.canvas ?? { x: part.x + state.x, y: part.y + state.y, width, height };
}

/** The parts that have a picture and are not hidden, bottom first. */
export function visibleParts({ parts }: Pick<Rig, 'parts'>): Part[] {
  return parts.filter(({ id, states }) => states.length && !lineage(parts, id).some(({ hidden }) => hidden));
}
