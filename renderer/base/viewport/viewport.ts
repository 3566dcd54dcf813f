import { clamp, type Point } from '@moyun/core';
import { fitWithin, type Size } from '../controls/useSize';

/** A gesture has to read in a picture this wide. */
const THUMBNAIL_PIXELS = 320;
/** Against the frame that just fits. */
const ZOOM_RANGE = [0.2, 12] as const;
/** Marks and the camera can be placed anywhere on a sheet this many frames wide. */
const SHEET_FRAMES = 22;
const LEAST_SHEET_ZOOM = 0.03;
/** This much of the frame stays in sight, however far it is panned. */
const KEPT_PIXELS = 48;
/** Zooming in shows more detail up to the film's own, or up to this on the longer side. */
const FINEST_PIXELS = { atLeast: 1920, atMost: 3840 };

/** How the frame lies in the room that the stage has for it. Lengths are CSS pixels. */
export interface Viewport {
  readonly room: Size;
  /** A number is a multiple of the size that fits. */
  readonly zoom: number | 'thumbnail';
  /** From the room's centre to the frame's. */
  readonly pan: Point;
  /** The room is filled with the sheet round the frame, which then stands for a camera at rest. */
  readonly showsSheet?: boolean;
}

export interface FrameBox extends Size {
  readonly left: number;
  readonly top: number;
}

export const FITTED = { zoom: 1, pan: [0, 0], showsSheet: false } as const;
/** Until its room has been laid out. */
export const UNMEASURED: Viewport = { ...FITTED, room: { width: 0, height: 0 } };
export const ZOOM_STEP = Math.SQRT2;

function zoomOf({ room, zoom }: Viewport, frame: Size): number {
  return zoom === 'thumbnail' ? THUMBNAIL_PIXELS / fitWithin(frame, room).width : zoom;
}

/** In whole pixels, so that the picture is not resampled on its way to the screen. */
export function frameBox(viewport: Viewport, frame: Size): FrameBox {
  const { room, pan } = viewport;
  const [fitted, zoom] = [fitWithin(frame, room), zoomOf(viewport, frame)];
  const [width, height] = [fitted.width, fitted.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const [left, top] = [(room.width - width) / 2 + pan[0], (room.height - height) / 2 + pan[1]].map(Math.round);
  return { left, top, width, height };
}

export function pannedTo(viewport: Viewport, frame: Size, [x, y]: Point): Viewport {
  const { width, height } = scaledSize(frameBox(viewport, frame), viewport.showsSheet ? SHEET_FRAMES : 1);
  const within = (offset: number, span: number): number =>
    clamp(offset, Math.min(0, KEPT_PIXELS - span / 2), Math.max(0, span / 2 - KEPT_PIXELS));
  return { ...viewport, pan: [within(x, viewport.room.width + width), within(y, viewport.room.height + height)] };
}

/** What lies at `fixed`, measured from the room's centre, stays there. */
export function zoomedBy(viewport: Viewport, frame: Size, factor: number, fixed: Point = [0, 0]): Viewport {
  const before = zoomOf(viewport, frame);
  const zoom = clamp(before * factor, viewport.showsSheet ? LEAST_SHEET_ZOOM : ZOOM_RANGE[0], ZOOM_RANGE[1]);
  const [x, y] = [0, 1].map((axis) => fixed[axis] + ((viewport.pan[axis] - fixed[axis]) * zoom) / before);
  return pannedTo({ ...viewport, zoom }, frame, [x, y]);
}

/** The device pixels in which the picture is drawn at rest. */
export function pictureSize(viewport: Viewport, frame: Size, density: number): Size {
  const longSide = ({ width, height }: Size): number => Math.max(width, height);
  const box = frameBox(viewport, frame);
  const finest = Math.max(
    clamp(longSide(frame), FINEST_PIXELS.atLeast, FINEST_PIXELS.atMost),
    longSide(fitWithin(frame, viewport.room)) * density,
  );
  return scaledSize(box, Math.min(density, finest / longSide(box)));
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** For the button that fits an editor's picture again. */
export function zoomLabel({ zoom }: Viewport): string {
  return zoom === 1 ? 'Fit' : `${Number(Number(zoom).toFixed(1))}×`;
}
