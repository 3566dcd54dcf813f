import type { Rect } from '../../math/affine';
import { clamp } from '../../math/scalar';
import type { Interval } from './flow/traceRings';
import type { Ink } from './ink/pour';
import { BODY, CRUMPLE, MELT, NORMAL, SHOWN, STREAK, STRIDE } from './ink/vertex';

/** The ink over one interval, seen from the camera. Points are in mark units, from the point of impact. */
export interface InkKey {
  /** WORDS to a vertex, as `sheet.vert.glsl` reads them. */
  readonly words: Int16Array;
  readonly triangles: Uint16Array;
  readonly lines: Uint16Array;
  readonly box: Rect;
}

export const WORDS = 14;
export const WORDS_PER_UNIT = 8192;

/** The camera looks down a little, so that a ring opens into an ellipse. */
const PITCH = 0.28;
const [COS_PITCH, SIN_PITCH] = [Math.cos(PITCH), Math.sin(PITCH)];
/** How far from the point of impact the rings may go, down and to either side, and how large they count, in radii. */
const [DEPTH, HALF_WIDTH, RING_EXTENT] = [1, 0.6, 1.05];
const MOST_SHOWN = 9;

/** The mark units to one length of the bake that let all its rings fit the mark. */
export function fittingScale(intervals: readonly Interval[]): number {
  const fits = intervals
    .flatMap(({ endPoses }) => endPoses)
    .flatMap(({ centre: { x, y, z }, radius }) => [
      DEPTH / Math.abs(y * COS_PITCH + z * SIN_PITCH + RING_EXTENT * radius),
      HALF_WIDTH / (Math.abs(x) + RING_EXTENT * radius),
    ]);
  return Math.min(...fits);
}

/** Takes the ink at an interval's start (0), middle (1) and end (2). A chord would cut across the swirl. */
export class KeyRecorder {
  private readonly words: Int16Array;
  private readonly bytes: Int8Array;
  private readonly box = [Infinity, Infinity, -Infinity, -Infinity];

  constructor(
    private readonly ink: Ink,
    private readonly scale: number,
  ) {
    this.words = new Int16Array(WORDS * (ink.sheets.vertexCount + ink.threads.vertexCount));
    this.bytes = new Int8Array(this.words.buffer);
  }

  record(stage: number): void {
    const { words, bytes, box, scale } = this;
    let word = 0;
    for (const { vertices, vertexCount } of [this.ink.sheets, this.ink.threads]) {
      for (let at = 0; at < vertexCount * STRIDE; at += STRIDE, word += WORDS) {
        const x = scale * vertices[at];
        const y = scale * (vertices[at + 1] * COS_PITCH + vertices[at + 2] * SIN_PITCH);
        box[0] = Math.min(box[0], x);
        box[1] = Math.min(box[1], y);
        box[2] = Math.max(box[2], x);
        box[3] = Math.max(box[3], y);
        words[word + 2 * stage] = Math.round(x * WORDS_PER_UNIT);
        words[word + 2 * stage + 1] = Math.round(y * WORDS_PER_UNIT);
        const facing = vertices[at + NORMAL + 2] * COS_PITCH - vertices[at + NORMAL + 1] * SIN_PITCH;
        bytes[2 * word + 20 + stage] = Math.round(127 * facing);
        if (stage === 1) {
          words[word + 8] = vertices[at + STREAK] * WORDS_PER_UNIT;
          bytes[2 * word + 23] = 127 * vertices[at + BODY];
          continue;
        }
        const end = stage / 2;
        words[word + 6 + end] = Math.sqrt(Math.min(vertices[at + SHOWN], MOST_SHOWN)) * WORDS_PER_UNIT;
        bytes[2 * word + 24 + end] = 127 * Math.max(vertices[at + MELT], vertices[at + CRUMPLE]);
        bytes[2 * word + 26 + end] = 127 * clamp(scale * vertices[at + 2], -1, 1);
      }
    }
  }

  finish(): InkKey {
    const { sheets, threads } = this.ink;
    const lines: number[] = [];
    for (let vertex = 1; vertex < threads.vertexCount; vertex++) {
      if (threads.joined[vertex]) lines.push(sheets.vertexCount + vertex - 1, sheets.vertexCount + vertex);
    }
    const [left, top, right, bottom] = this.box;
    return {
      words: this.words,
      triangles: new Uint16Array(sheets.corners.subarray(0, sheets.cornerCount)),
      lines: Uint16Array.from(lines),
      box: [left, top, right, bottom],
    };
  }
}
