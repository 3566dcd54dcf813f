import { type Box, PAGE, SHEET_COLOURS, type SheetPage, type Still } from '@moyun/core/storyboard';
import type { Size } from '../controls/useSize';
import { fontOf } from './sheetType';

/** How far below the middle of its line the baseline lies, in ems. */
const BASELINE_DROP = 0.36;

export type TakePicture = (still: Still, size: Size) => Promise<ImageData>;

/** `scale` is pixels to each of the layout's units. */
export async function drawPage(
  { height, items }: SheetPage,
  scale: number,
  take: TakePicture,
): Promise<OffscreenCanvas> {
  const inPixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(inPixels(PAGE.width), inPixels(height));
  // With alpha, text is smoothed in greys rather than for one screen's subpixels.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const fill = (colour: string, box: Box, spread = 0): void => {
    const [x, y, wide, tall] = [box.x, box.y, box.width, box.height].map(inPixels);
    context.fillStyle = colour;
    context.fillRect(x - spread, y - spread, wide + 2 * spread, tall + 2 * spread);
  };
  fill(SHEET_COLOURS.ground, { x: 0, y: 0, width: PAGE.width, height }, 1);
  for (const item of items) {
    if (item.kind === 'fill') fill(item.colour, item);
    else if (item.kind === 'picture') {
      fill(SHEET_COLOURS.rule, item, 1);
      const picture = await take(item.still(), { width: inPixels(item.width), height: inPixels(item.height) });
      context.putImageData(picture, inPixels(item.x), inPixels(item.y));
    } else {
      context.setTransform(scale, 0, 0, scale, 0, 0);
      context.font = fontOf(item.style);
      context.fillStyle = item.style.colour;
      context.direction = item.isRightToLeft ? 'rtl' : 'ltr';
      context.textAlign = 'left';
      context.fillText(item.text, item.x, item.y + item.height / 2 + BASELINE_DROP * item.style.size);
      context.resetTransform();
    }
  }
  return canvas;
}
