// The page side of picture tests, benchmarks and contact sheets.
import { type BeatChanges, createPiece, GESTURES, type Piece, Sources, updateBeat } from '@moyun/core';
import { Painter, type View } from '@moyun/core/picture';
import { mixRequest } from '../../core/engine/baking/mixRequest';
import '../../core/engine/sound/tracks/meter';
import { shotPlan } from '../../core/scene/shotPlan';
import { createBakery } from '../../renderer/base/baking/createBakery';

export type Fields = Record<string, unknown>;

export const bakery = createBakery();
export const canvas = new OffscreenCanvas(16, 16);
export const painter = new Painter(canvas, bakery);

/** Gives later pieces these files, by the names that they use for them. */
export function useFiles(files: Record<string, Uint8Array>): void {
  bakery.sources = new Sources(async (name) => files[name] ?? Promise.reject(new Error('no such file')));
}

export async function paint(piece: Piece, view: View, by = painter): Promise<void> {
  await by.prepare(piece, view);
  if (!by.draw(piece, view).complete) throw new Error('A prepared frame was incomplete.');
}

/** RGBA bytes of each view, drawn in that order. */
export async function frames(fields: Fields, views: View[]): Promise<Uint8Array[]> {
  const piece = createPiece(fields);
  const drawn = [];
  for (const view of views) {
    await paint(piece, view);
    drawn.push(painter.readPixels());
  }
  return drawn;
}

/** A draft carries all of a moving group's boxes, where the finished frame looks for their ink. */
export async function draftFrame(fields: Fields, view: View): Promise<Uint8Array> {
  const [piece, by] = [createPiece(fields), new Painter(new OffscreenCanvas(16, 16), bakery)];
  await by.prepare(piece, view);
  by.draw(piece, view, { isDraft: true });
  const pixels = by.readPixels();
  by.dispose();
  return pixels;
}

/** A hash of a frame's bytes, which leaves the page far sooner than they would. A cold one has a painter to itself. */
async function digestOf(piece: Piece, view: View, isCold: boolean): Promise<string> {
  const by = isCold ? new Painter(new OffscreenCanvas(16, 16), bakery) : painter;
  await paint(piece, view, by);
  const hash = await crypto.subtle.digest('SHA-256', by.readPixels() as BufferSource);
  if (isCold) by.dispose();
  return new BigUint64Array(hash).join();
}

export async function digests(fields: Fields, views: View[], isCold: boolean): Promise<string[]> {
  const piece = createPiece(fields);
  const hashes = [];
  for (const view of views) hashes.push(await digestOf(piece, view, isCold));
  return hashes;
}

/** One view after each of some edits, given by beat id, in which the other beats keep their identity as in the studio. */
export async function editedDigests(fields: Fields, edits: Record<string, BeatChanges>[], view: View, drafts = false) {
  let piece = createPiece(fields);
  const [warm, cold]: string[][] = [[], []];
  for (const edit of edits) {
    // A mark is flattened once it has been shown.
    for (let round = 0; round < 2; round++) await paint(piece, view);
    piece = Object.entries(edit).reduce((result, [id, changes]) => updateBeat(result, id, changes), piece);
    if (drafts) painter.draw(piece, { ...view, width: view.width / 2, height: view.height / 2 }, { isDraft: true });
    warm.push(await digestOf(piece, view, false));
    cold.push(await digestOf(piece, view, true));
  }
  return { warm, cold };
}

/** Draws each piece at once, as the stage does, and then in full. Tells what stood in, and how many sheets were simulated. */
export async function framesAfterEdits(pieces: Fields[], view: View) {
  const results = [];
  for (const fields of pieces) {
    const piece = createPiece(fields);
    const pools = new Set(
      shotPlan(piece, 0, { ...view, sources: bakery.sources }).beats.flatMap(({ wet }) => wet?.pool ?? []),
    );
    const simulated = [...pools].filter((pool) => !bakery.peek(mixRequest(pool), 'full')).length;
    const { complete } = painter.draw(piece, view);
    const atOnce = painter.readPixels();
    await paint(piece, view);
    results.push({ simulated, complete, atOnce, whole: painter.readPixels() });
  }
  return results;
}

/** From a bakery and a painter that have made nothing before. */
export async function freshFrame(fields: Fields, view: View): Promise<Uint8Array> {
  const own = createBakery();
  const by = new Painter(new OffscreenCanvas(16, 16), own);
  await paint(createPiece(fields), view, by);
  const pixels = by.readPixels();
  by.dispose();
  own.dispose();
  return pixels;
}

export function gestureDurations(): Record<string, number> {
  return Object.fromEntries(GESTURES.map(({ name, duration }) => [name, duration]));
}

export function driverName(): string {
  const gl = canvas.getContext('webgl2')!;
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL);
}

export interface SheetRequest {
  readonly rows: readonly { fields: Fields; times: readonly number[] }[];
  readonly width: number;
  readonly height: number;
  readonly columns?: number;
  /** x, y, width and height of the part of each frame to keep. */
  readonly crop?: readonly number[];
  readonly type?: 'image/png' | 'image/jpeg';
}

/** Frames side by side in one picture, as a data URL. */
export async function contactSheet({ rows, width, height, columns, crop, type }: SheetRequest): Promise<string> {
  const [left, top, cellWidth, cellHeight] = crop ?? [0, 0, width, height];
  const count = rows.reduce((sum, { times }) => sum + times.length, 0);
  const across = columns ?? Math.ceil(Math.sqrt(count));
  const gap = 4;
  const sheet = document.createElement('canvas');
  sheet.width = across * (cellWidth + gap) - gap;
  sheet.height = Math.ceil(count / across) * (cellHeight + gap) - gap;
  const context = sheet.getContext('2d', { alpha: false, willReadFrequently: true })!;
  let cell = 0;
  for (const { fields, times } of rows) {
    const piece = createPiece(fields);
    for (const time of times) {
      await paint(piece, { time, width, height });
      const image = new ImageData(new Uint8ClampedArray(painter.readPixels()), width, height);
      const [x, y] = [(cell % across) * (cellWidth + gap), Math.floor(cell++ / across) * (cellHeight + gap)];
      context.putImageData(image, x - left, y - top, left, top, cellWidth, cellHeight);
    }
  }
  return sheet.toDataURL(type, 0.9);
}
