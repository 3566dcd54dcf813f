import { boxBlur } from '../../../basics/fields/blur';
import { HALF, lumaAt } from './luma';
import { paintedBox, type Pixels } from './pixels';

const SURVEY_PIXELS = 192;
/** Ranges of luma among neighbours. Up to the first is flat colour or a gradient, and over the second an outline. */
const [FLAT_RANGE, OUTLINE_RANGE] = [6, 80];
/** A photograph is shaded over this much of what is shaded or flat, and of the whole subject. */
const LEAST_SHADED = { ofPlain: 0.3, ofSubject: 0.1 };
/** A pixel is amid a mass if that all but fills a square round it, whose side is a share of the subject's size. */
const MASS = { fills: 0.9, side: 0.125 };

/** Evenly spaced pixels of a picture, never closer than the file's own, so that it is judged alike at any size. */
export function surveyOf(pixels: Pixels, enlargement: number): Pixels {
  const step = Math.max(1, enlargement, Math.max(pixels.width, pixels.height) / SURVEY_PIXELS);
  const [columns, rows] = [pixels.width, pixels.height].map((side) => {
    const length = Math.ceil(side / step);
    return Array.from({ length }, (_, i) => Math.floor(((i + 0.5) * side) / length));
  });
  const words = new Uint32Array(pixels.rgba.buffer, pixels.rgba.byteOffset, pixels.rgba.length / 4);
  const picked = Uint32Array.from(rows.flatMap((y) => columns.map((x) => words[y * pixels.width + x])));
  return { width: columns.length, height: rows.length, rgba: new Uint8Array(picked.buffer) };
}

/** Whether the subject is shaded, as in a photograph or a painting, and not made of flat colours and gradients. */
export function isShaded({ width, height, rgba }: Pixels, grain = 0, isGround?: (pixel: number) => boolean): boolean {
  const lumas = new Float32Array(width * height).map((_, i) =>
    rgba[4 * i + 3] < HALF || isGround?.(i) ? NaN : lumaAt(rgba, 4 * i),
  );
  const rangeRound = (pixel: number, radius: number): number => {
    let [least, most] = [255, 0];
    for (let row = pixel - radius * width; row <= pixel + radius * width; row += width) {
      for (let i = row - radius; i <= row + radius; i++) {
        least = Math.min(least, lumas[i]);
        most = Math.max(most, lumas[i]);
      }
    }
    return most - least;
  };
  let [subject, flat, shaded] = [0, 0, 0];
  for (let i = 0; i < lumas.length; i++) {
    if (Number.isNaN(lumas[i])) continue;
    subject++;
    if (rangeRound(i, 1) <= Math.max(FLAT_RANGE, grain)) flat++;
    else if (rangeRound(i, 2) < OUTLINE_RANGE) shaded++;
  }
  return shaded > LEAST_SHADED.ofPlain * (shaded + flat) && shaded > LEAST_SHADED.ofSubject * subject;
}

/** The share of the subject that is amid a mass: most of a face, and little of strokes or letters. */
export function solidityOf({ width, height }: Pixels, isGround: (pixel: number) => boolean): number {
  const subject = new Float32Array(width * height).map((_, i) => Number(!isGround(i)));
  const rgba = new Uint8Array(4 * subject.length).map((_, at) => subject[at >> 2]);
  const [left, top, right, bottom] = paintedBox({ width, height, rgba }) ?? [0, 0, 0, 0];
  const radius = Math.ceil((MASS.side * Math.sqrt((right - left) * (bottom - top))) / 2);
  const amid = boxBlur(subject, width, radius).filter((filled) => filled > MASS.fills);
  return amid.length / (subject.filter(Boolean).length || 1);
}
