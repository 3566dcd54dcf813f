import { clamp } from '../../../basics/math/scalar';
import type { Ink } from './ink/pour';
import { BODY, CRUMPLE, MELT, NORMAL, SHOWN, STREAK, STRIDE } from './ink/vertex';
import { COS_PITCH, SIN_PITCH } from './view';

/** The ink over one interval, seen from the camera. Points are in mark units, from the point of impact. */
export interface InkKey {
  /** WORDS to a vertex, as `sheet.vert.glsl` reads them. */
  readonly words: Int16Array;
  readonly triangles: Uint16Array;
  readonly lines: Uint16Array;
  /** The least and the greatest x of the ink in each band of BAND_HEIGHT, from the surface down. */
  readonly bands: Float32Array;
}

export const BAND_HEIGHT = 0.06;
const BAND_COUNT = 24;
export const WORDS = 14;
export const WORDS_PER_UNIT = 8192;

const MOST_SHOWN = 9;
const [FAINTEST_SHEET, FAINTEST_THREAD] = [0.007, 0.03];

/** Takes the ink at an interval's start (0), middle (1) and end (2). A chord would cut across the swirl. */
export class KeyRecorder {
  private readonly words: Int16Array;
  private readonly bytes: Int8Array;

  constructor(
    private readonly ink: Ink,
    private readonly scale: number,
  ) {
    this.words = new Int16Array(WORDS * (ink.mesh.vertexCount + ink.threads.vertexCount));
    this.bytes = new Int8Array(this.words.buffer);
  }

  record(stage: number): void {
    const { words, bytes, scale } = this;
    let word = 0;
    for (const { vertices, vertexCount } of [this.ink.mesh, this.ink.threads]) {
      for (let at = 0; at < vertexCount * STRIDE; at += STRIDE, word += WORDS) {
        const x = scale * vertices[at];
        const y = scale * (vertices[at + 1] * COS_PITCH + vertices[at + 2] * SIN_PITCH);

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
    const { mesh, threads } = this.ink;
    const steps: number[] = [];
    for (let vertex = 1; vertex < threads.vertexCount; vertex++) {
      if (threads.joined[vertex]) steps.push(mesh.vertexCount + vertex - 1, mesh.vertexCount + vertex);
    }
    const triangles = this.visible(mesh.corners.subarray(0, mesh.cornerCount), 3, FAINTEST_SHEET);
    const lines = this.visible(steps, 2, FAINTEST_THREAD);
    return { words: this.words, triangles, lines, bands: this.bandsOf([triangles, lines]) };
  }

  private bandsOf(indexLists: readonly Uint16Array[]): Float32Array {
    const { words } = this;
    const bands = Float32Array.from({ length: 2 * BAND_COUNT }, (_, index) => (index % 2 ? -Infinity : Infinity));
    const isDrawn = new Uint8Array(words.length / WORDS);
    for (const indices of indexLists) for (let index = 0; index < indices.length; index++) isDrawn[indices[index]] = 1;
    for (let vertex = 0; vertex < isDrawn.length; vertex++) {
      for (let stage = 0; isDrawn[vertex] && stage < 3; stage++) {
        const at = vertex * WORDS + 2 * stage;
        const band = 2 * clamp(Math.floor(words[at + 1] / WORDS_PER_UNIT / BAND_HEIGHT), 0, BAND_COUNT - 1);
        bands[band] = Math.min(bands[band], words[at] / WORDS_PER_UNIT);
        bands[band + 1] = Math.max(bands[band + 1], words[at] / WORDS_PER_UNIT);
      }
    }
    return bands;
  }

  /** Leaves out the triangles or lines that are too faint to see at either end of the interval. */
  private visible(indices: ArrayLike<number>, each: number, faintest: number): Uint16Array {
    const { words } = this;
    const least = Math.sqrt(faintest) * WORDS_PER_UNIT;
    const kept = new Uint16Array(indices.length);
    let count = 0;
    for (let first = 0; first < indices.length; first += each) {
      let darkest = 0;
      for (let corner = 0; corner < each; corner++) {
        const vertex = (kept[count + corner] = indices[first + corner]);
        darkest = Math.max(darkest, words[vertex * WORDS + 6], words[vertex * WORDS + 7]);
      }
      if (darkest > least) count += each;
    }
    return kept.slice(0, count);
  }
}
