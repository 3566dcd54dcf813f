// How the sheet lies in the stage's room. `seen` is the part of the sheet that the camera sees.
import { type Affine, centreOf, compose, frameExtent, invert, type Rect, transformRect, unitToRect } from '@moyun/core';
import type { View } from '@moyun/core/picture';
import { fitWithin, type Size } from '../../base/controls/useSize';
import { FITTED, frameBox, pictureSize, scaledSize, type Viewport, zoomedBy } from '../../base/viewport/viewport';

/** Zooming in to within this many pixels of the fitted frame goes back to it. */
const FIT_SLACK_PIXELS = 3;
/** The share of the room that a fitted sheet takes. */
const FITTED_SHEET = 0.88;

function boxIn(viewport: Viewport, frame: Size): Rect {
  const { left, top, width, height } = frameBox(viewport, frame);
  return [left, top, left + width, top + height];
}

/** CSS pixels to a unit of the sheet, at a zoom of 1. */
function fittedScale(room: Size, frame: Size): number {
  return fitWithin(frame, room).width / frameExtent(frame.width / frame.height)[0];
}

function wholeSheetToRoom({ room, zoom, pan }: Viewport, frame: Size): Affine {
  const scale = fittedScale(room, frame) * Number(zoom);
  return [scale, 0, 0, scale, room.width / 2 + pan[0], room.height / 2 + pan[1]];
}

/** The one mapping that the picture and every tool use. In the whole sheet it owes nothing to the camera. */
export function sheetToRoom(viewport: Viewport, frame: Size, seen: Rect): Affine {
  if (viewport.showsSheet) return wholeSheetToRoom(viewport, frame);
  return compose(unitToRect(boxIn(viewport, frame)), invert(unitToRect(seen)));
}

/** What the stage's picture is drawn from, at its size in device pixels. */
export function pictureView(viewport: Viewport, view: View, density: number): View {
  if (!viewport.showsSheet) return { ...view, ...pictureSize(viewport, view, density) };
  const { room } = viewport;
  const region = transformRect(invert(wholeSheetToRoom(viewport, view)), [0, 0, room.width, room.height]);
  return { ...view, ...scaledSize(room, density), region, frame: { width: view.width, height: view.height } };
}

/** The whole sheet, with one part of it laid over a box of the room. */
function laidOver(viewport: Viewport, frame: Size, part: Rect, box: Rect): Viewport {
  const { room } = viewport;
  const scale = Math.min((box[2] - box[0]) / (part[2] - part[0]), (box[3] - box[1]) / (part[3] - part[1]));
  const [[partX, partY], [x, y]] = [centreOf(part), centreOf(box)];
  const pan = [x - room.width / 2 - scale * partX, y - room.height / 2 - scale * partY] as const;
  return zoomedBy({ room, zoom: scale / fittedScale(room, frame), pan, showsSheet: true }, frame, 1);
}

export function fittedTo(viewport: Viewport, frame: Size, part: Rect): Viewport {
  const { width, height } = viewport.room;
  const margin = (1 - FITTED_SHEET) / 2;
  return laidOver(viewport, frame, part, [
    margin * width,
    margin * height,
    (1 - margin) * width,
    (1 - margin) * height,
  ]);
}

/** Zooming out from the frame opens the whole sheet with nothing moved, and zooming back onto the frame closes it. */
export function settledViewport(wanted: Viewport, before: Viewport, frame: Size, seen: Rect): Viewport {
  if (!wanted.showsSheet) {
    const isReduced = wanted.zoom !== 'thumbnail' && wanted.zoom < 1 - 1e-9;
    return isReduced ? laidOver(wanted, frame, seen, boxIn(wanted, frame)) : wanted;
  }
  if (wanted.room !== before.room) {
    const grown = fittedScale(wanted.room, frame) / fittedScale(before.room, frame);
    return { ...wanted, pan: [wanted.pan[0] * grown, wanted.pan[1] * grown] };
  }
  const fitted = { ...wanted, ...FITTED };
  const [box, fittedBox] = [transformRect(wholeSheetToRoom(wanted, frame), seen), boxIn(fitted, frame)];
  const isFitted = box.every((edge, side) => Math.abs(edge - fittedBox[side]) <= FIT_SLACK_PIXELS);
  return isFitted && wanted.zoom > before.zoom ? fitted : wanted;
}
