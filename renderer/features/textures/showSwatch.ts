import { frameBox, type FrameBox, type Viewport } from '../../base/viewport/viewport';
import { imageOf, type Swatch } from './swatch';
import { SQUARE } from './textureView';

/** Tiled, the picture shrinks until its neighbours show. */
const TILED_SHARE = 0.42;
const TICK_PIXELS = 7;

const sheets = new WeakMap<Swatch, OffscreenCanvas>();

function sheetOf(swatch: Swatch): OffscreenCanvas {
  if (!sheets.has(swatch)) {
    const sheet = new OffscreenCanvas(swatch.side, swatch.side);
    sheet.getContext('2d')!.putImageData(imageOf(swatch), 0, 0);
    sheets.set(swatch, sheet);
  }
  return sheets.get(swatch)!;
}

/** Where the picture lies in its room, or the middle one of its repeats. */
export function tileBox(viewport: Viewport, isTiled: boolean): FrameBox {
  const box = frameBox(viewport, SQUARE);
  const side = Math.ceil(box.width * (isTiled ? TILED_SHARE : 1));
  const inset = (box.width - side) / 2;
  return { left: box.left + inset, top: box.top + inset, width: side, height: side };
}

/** Repeats fill the canvas, with a small cross where four of them meet. */
export function showSwatch(
  canvas: HTMLCanvasElement,
  swatch: Swatch | undefined,
  viewport: Viewport,
  isTiled: boolean,
): void {
  const inDevice = (length: number): number => Math.round(length * devicePixelRatio);
  const [width, height] = [viewport.room.width, viewport.room.height].map(inDevice);
  const context = Object.assign(canvas, { width, height }).getContext('2d')!;
  if (!swatch || !width || !height) return;
  const box = tileBox(viewport, isTiled);
  const [left, top, side, tick] = [box.left, box.top, box.width, TICK_PIXELS].map(inDevice);
  const starts = (first: number, span: number): number[] =>
    isTiled ? Array.from({ length: Math.ceil(span / side) + 2 }, (_, i) => (first % side) + (i - 1) * side) : [first];
  const corners = starts(left, width).flatMap((x) => starts(top, height).map((y) => [x, y]));
  context.imageSmoothingQuality = 'high';
  for (const [x, y] of corners) context.drawImage(sheetOf(swatch), x, y, side, side);
  context.fillStyle = getComputedStyle(canvas).color;
  for (const [x, y] of isTiled ? corners : []) {
    context.fillRect(x - tick, y - 1, 2 * tick, 2);
    context.fillRect(x - 1, y - tick, 2, 2 * tick);
  }
}
