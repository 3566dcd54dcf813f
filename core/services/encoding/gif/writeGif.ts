import { GifWriter } from 'omggif';
import { type Rect, unionOf } from '../../../basics/math/affine';
import { frameTime } from '../../../basics/time/rates';
import type { QualityName } from '../../../piece/exportFormats';
import { type Frame, type VideoShape, wordsOf } from '../frames';
import type { WriteAt } from '../streams';
import { countColours } from './choosePalette';
import { ColourTable } from './ColourTable';

export interface Loop extends VideoShape {
  readonly frameCount: number;
  /** Draws the frames with these numbers, in this order. */
  draw(frames: readonly number[]): AsyncIterable<Frame>;
}

/** Browsers slow any faster GIF to 10 frames a second. */
const MAX_FPS = 50;
const SAMPLED_FRAMES = 24;
/** The table's size, and by how many levels a pixel must change to be drawn again. */
const SETTINGS: Record<QualityName, { tableSize: number; tolerance: number }> = {
  draft: { tableSize: 64, tolerance: 4 },
  standard: { tableSize: 256, tolerance: 1 },
  master: { tableSize: 256, tolerance: 0 },
};
/** A code of 12 bits for each pixel is the worst that compression can do. */
const MAX_BYTES_A_PIXEL = 2;
const HEADER_BYTES = 2048;
const LEAVE_IN_PLACE = 1;
const FOR_EVER = 0;
const ONE_PIXEL: Rect = [0, 0, 1, 1];

/** A GIF shows one frame of the piece in this many. */
export function gifStep(fps: number): number {
  return Math.ceil(fps / MAX_FPS);
}

function differ(a: number, b: number, tolerance: number): boolean {
  for (let shift = 0; shift < 32; shift += 8) {
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > tolerance) return true;
  }
  return false;
}

async function tallySamples({ frameCount, draw }: Loop): Promise<Map<number, number>> {
  const samples = Array.from({ length: SAMPLED_FRAMES }, (_, at) => at / (SAMPLED_FRAMES - 1));
  const frames = new Set(samples.map((share) => Math.round(share * (frameCount - 1))));
  const counts = new Map<number, number>();
  for await (const { rgba } of draw([...frames])) countColours(rgba, counts);
  return counts;
}

/** Each frame holds only the pixels that changed, so nothing flickers, even where the palette has to change. */
export async function writeGif(
  loop: Loop,
  write: WriteAt,
  onProgress: (share: number) => Promise<void>,
): Promise<void> {
  const { width, height, fps, frameCount } = loop;
  const { tableSize, tolerance } = SETTINGS[loop.quality];
  const transparent = tableSize - 1;
  const table = new ColourTable(await tallySamples(loop), tableSize);
  const { palette } = table;
  const bytes = new Uint8Array(HEADER_BYTES + MAX_BYTES_A_PIXEL * width * height);
  const gif = new GifWriter(bytes, width, height, { palette, loop: FOR_EVER });
  /** What each pixel was when it was last drawn. It starts transparent, which no frame is. */
  const drawn = new Int32Array(width * height);

  function indicesIn(pixels: Int32Array, [left, top, right, bottom]: Rect): Uint8Array {
    const { ditherer } = table;
    const indices = new Uint8Array((right - left) * (bottom - top)).fill(transparent);
    for (let y = top, to = 0; y < bottom; y++) {
      for (let x = left, at = y * width + left; x < right; x++, at++, to++) {
        if (differ(pixels[at], drawn[at], tolerance)) indices[to] = ditherer.indexAt(x, y, (drawn[at] = pixels[at]));
      }
    }
    return indices;
  }

  const step = gifStep(fps);
  // Delays are whole hundredths. Rounding each frame's time, not its length, keeps the error from adding up.
  const hundredthsAt = (frame: number): number => Math.round(100 * frameTime(Math.min(frame, frameCount), fps));
  const numbers = Array.from({ length: Math.ceil(frameCount / step) }, (_, index) => index * step);
  let [frame, position] = [0, 0];
  for await (const { rgba, changed } of loop.draw(numbers)) {
    const box: Rect = frame === 0 ? [0, 0, width, height] : changed.length ? unionOf(changed) : ONE_PIXEL;
    const [left, top, right, bottom] = box;
    const delay = Math.max(100 / MAX_FPS, hundredthsAt(frame + step) - hundredthsAt(frame));
    table.admit(rgba.subarray(4 * top * width, 4 * bottom * width));
    // Its types ask for an array, but it only indexes.
    const indices = indicesIn(wordsOf(rgba), box) as unknown as number[];
    const own = table.palette === palette ? undefined : table.palette;
    const options = { delay, transparent, disposal: LEAVE_IN_PLACE, palette: own };
    gif.addFrame(left, top, right - left, bottom - top, indices, options);
    frame += step;
    const length = frame < frameCount ? gif.getOutputBufferPosition() : gif.end();
    await write(position, bytes.subarray(0, length));
    position += length;
    gif.setOutputBufferPosition(0);
    await onProgress(Math.min(1, frame / frameCount));
  }
}
