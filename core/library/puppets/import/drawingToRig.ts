import { merged } from '../../../piece/edits/change';
import { canvasCorner, type Redrawn } from '../edits/redrawing';
import { freshRigId } from '../rig/freshRigId';
import { type Part, type Rig, RIG_LIMITS, rigSchema } from '../rig/schema';
import type { Drawing, Placed, StoredPicture } from './Drawing';

const MAX_NAME_CHARACTERS = 200;

type Stored = Drawing<StoredPicture>;

const shortened = (name: string): string => [...name].slice(0, MAX_NAME_CHARACTERS).join('');

const drawnAt = ({ width, height }: Stored, { canvas, picture }: Stored['parts'][number]): Placed =>
  canvas ?? { x: picture!.x, y: picture!.y, width, height };

/** On top of the puppet's parts: in place if it is on the same canvas, and otherwise in the middle. */
export function addDrawing(rig: Rig, drawing: Stored): Rig {
  if (rig.parts.length + drawing.parts.length > RIG_LIMITS.parts) return rig;
  const [left, top] =
    canvasCorner(rig, drawing) ??
    [rig.width - drawing.width, rig.height - drawing.height].map((room) => Math.round(room / 2));
  const named: { id: string }[] = [];
  for (const { name } of drawing.parts)
    named.push({ id: freshRigId({ ...rig, parts: [...rig.parts, ...named] }, name) });
  const parts = drawing.parts.map((drawn, index) => {
    const { picture, parent, hidden, opacity = 1 } = drawn;
    const [{ id }, name] = [named[index], shortened(drawn.name)];
    const part: Part = {
      id,
      name,
      x: picture ? left + picture.x : 0,
      y: picture ? top + picture.y : 0,
      opacity: Number(opacity.toFixed(3)),
      detail: 1,
      states: picture ? [{ id, name, source: picture.source, x: 0, y: 0, canvas: drawnAt(drawing, drawn) }] : [],
    };
    return merged(part, { parent: parent === undefined ? undefined : named[parent].id, hidden: hidden || undefined });
  });
  return { ...rig, parts: [...rig.parts, ...parts] };
}

export function drawingToRig(drawing: Stored): Rig {
  return addDrawing(rigSchema.parse({ width: drawing.width, height: drawing.height }, { jitless: true }), drawing);
}

/** The drawing's pictures, to become states of a part or to take the place of one. */
export function picturesOf(drawing: Stored): Redrawn[] {
  return drawing.parts.flatMap((part) => {
    if (!part.picture) return [];
    const { source, width, height } = part.picture;
    return { name: shortened(part.name), source, width, height, canvas: drawnAt(drawing, part) };
  });
}
