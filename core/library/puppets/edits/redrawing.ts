// Where a new picture lands, so that what was drawn in place stays in place however its part has been moved since.
import { overlaps, type Point, type Rect } from '../../../basics/math/affine';
import { canvasOf, isAsDrawn } from '../rig/rigSpace';
import type { Part, PartState, Rig } from '../rig/schema';
import { findPart } from './partEdits';
import { addStates, type NewState, updateState } from './stateEdits';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture of some size, and where on its canvas it was drawn. */
export type Redrawn = Size & Required<Pick<PartState, 'name' | 'source' | 'canvas'>>;

const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
const boxAt = ([x, y]: Point, { width, height }: Size): Rect => [x, y, x + width, y + height];

/** In place if it shares a canvas with a state, whose picture has the size `old`. Otherwise about that one's middle. */
function landed(rig: Rig, part: Part, state: PartState, old: Size | undefined, redrawn: Redrawn): NewState {
  const { name, source, canvas } = redrawn;
  const at = ([x, y]: Point): NewState => ({ name, source, canvas, x, y });
  const isUntrimmed = old && isSameSize(old, canvas);
  const shared = isUntrimmed ? { ...old, x: 0, y: 0 } : canvasOf(rig, part, state);
  const inPlace: Point = [state.x + canvas.x - shared.x, state.y + canvas.y - shared.y];
  if (!old) return at(isSameSize(shared, canvas) ? inPlace : [state.x, state.y]);
  // A part with no record of its canvas may have been moved, and then the two pictures miss each other.
  const isSure = isUntrimmed || state.canvas || overlaps(boxAt(inPlace, redrawn), boxAt([state.x, state.y], old));
  if (isSameSize(shared, canvas) && isSure) return at(inPlace);
  const [across, down] = [old.width - redrawn.width, old.height - redrawn.height].map((room) => Math.round(room / 2));
  return at([state.x + across, state.y + down]);
}

/** Pictures become more states of a part. `old` is the size of its first, if that can be read. */
export function addRedrawn(rig: Rig, partId: string, pictures: readonly Redrawn[], old?: Size): Rig {
  const part = findPart(rig, partId);
  if (!part?.states.length) return rig;
  const states = pictures.map((picture) => landed(rig, part, part.states[0], old, picture));
  return addStates(rig, partId, states);
}

/** Gives a state another picture, and keeps its name, its keys and the part's controls. */
export function replacePicture(rig: Rig, partId: string, stateId: string, picture: Redrawn, old?: Size): Rig {
  const part = findPart(rig, partId);
  const state = part?.states.find(({ id }) => id === stateId);
  if (!part || !state) return rig;
  return updateState(rig, partId, stateId, { ...landed(rig, part, state, old, picture), name: state.name });
}

/** Where a canvas of some size now has its corner, by most of the parts that were drawn on one. */
export function canvasCorner(rig: Rig, size: Size): Point | undefined {
  const corners = rig.parts.filter(isAsDrawn).flatMap((part) =>
    part.states.slice(0, 1).flatMap((state): Point[] => {
      const canvas = canvasOf(rig, part, state);
      return isSameSize(canvas, size) ? [[part.x + state.x - canvas.x, part.y + state.y - canvas.y]] : [];
    }),
  );
  const votes = ([x, y]: Point): number => corners.filter((other) => other[0] === x && other[1] === y).length;
  return corners.toSorted((a, b) => votes(b) - votes(a)).at(0);
}
