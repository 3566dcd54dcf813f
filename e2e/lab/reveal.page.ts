// The page side of the tests of users' pictures and fonts.
import { createPiece, Sources } from '@moyun/core';
import { checkSources } from '@moyun/core/picture';
import { createRandom } from '../../core/basics/math/random';
import { decodeShape } from '../../core/materials/sources/decodeShape';
import type { Stencil } from '../../core/materials/sources/stencil';
import { svgLines } from '../../core/materials/sources/svg/svgLines';
import { BeatPlan } from '../../core/scene/BeatPlan';
import { bakery, type Fields, frames } from './picture.page';

type File = string | Uint8Array;

/** Half as dark as the ink along an outline. */
const INKED = 112;

const barePapers = new Map<number, Uint8Array>();

function sourcesOf(files: Record<string, File>): Sources {
  return new Sources(async (name) => {
    const file = files[name] ?? (await Promise.reject(new Error('no such file')));
    return typeof file === 'string' ? new TextEncoder().encode(file) : file;
  });
}

export const shape = (file: File, side = 100, name = 'logo') => decodeShape(sourcesOf({ [name]: file }), name, side);
export const lines = (file: File) => svgLines(sourcesOf({ logo: file }), 'logo');
export const check = (fields: Fields, files: Record<string, File>) =>
  checkSources(createPiece(fields), sourcesOf(files));

/** How dark each pixel of a finished reveal is against the same paper left bare, from 0 to 255. */
export async function revealed(params: Fields, files: Record<string, File>, side: number, time = 9) {
  bakery.sources = sourcesOf(files);
  const shot = (beats: Fields[]) => ({ width: side, height: side, shots: [{ duration: 10, beats }] });
  const view = { time, width: side, height: side };
  if (!barePapers.has(side)) barePapers.set(side, (await frames(shot([]), [view]))[0]);
  const bare = barePapers.get(side)!;
  const [rgba] = await frames(shot([{ gesture: 'reveal', start: 0, params: { size: 1, ...params } }]), [view]);
  const darkness = new Uint8ClampedArray(side * side).map((_, i) => 255 * (1 - rgba[4 * i + 1] / bare[4 * i + 1]));
  return { rgba, darkness: new Uint8Array(darkness.buffer) };
}

/** Intersection over union of a dry reveal with the untouched file as the browser shows it, fitted to a square. */
export async function dryOverlap(svg: Uint8Array, side: number, params: Fields = {}): Promise<number> {
  const { darkness } = await revealed({ source: 'logo.svg', bleed: 0, ...params }, { 'logo.svg': svg }, side);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg as BlobPart], { type: 'image/svg+xml' }));
  await image.decode();
  const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  const { data } = context.getImageData(0, 0, side, side);
  let [both, either] = [0, 0];
  for (let i = 0; i < darkness.length; i++) {
    const [isInked, isShown] = [darkness[i] >= INKED, data[4 * i + 3] >= 128];
    both += Number(isInked && isShown);
    either += Number(isInked || isShown);
  }
  return both / either;
}

/** A picture file of [colour, x, y, width, height] boxes, with seeded grain as a scanner leaves it. */
export async function picture(type: string, [width, height]: number[], boxes: [string, ...number[]][], grain = 0) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  for (const [fillStyle, x, y, across, down] of boxes)
    Object.assign(context, { fillStyle }).fillRect(x, y, across, down);
  const image = context.getImageData(0, 0, width, height);
  const random = createRandom(1);
  for (let at = 0; at < image.data.length; at++) if (at % 4 < 3) image.data[at] += random(-grain, grain);
  context.putImageData(image, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.95 })).arrayBuffer());
}

export async function lettering(params: Fields, files: Record<string, File> = {}) {
  const piece = createPiece({ shots: [{ duration: 1, beats: [{ gesture: 'reveal', params }] }] });
  const { gathering } = BeatPlan.alone(piece, piece.shots[0].beats[0]);
  return gathering.baked!.load(sourcesOf(files)) as Promise<Stencil>;
}
