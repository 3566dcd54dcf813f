import { type FrameMeasures, type MeasuredFrame, measureFrame, type Probe } from '@moyun/core/critique';
import type { Still } from '@moyun/core/storyboard';
import { LRUCache } from 'lru-cache';
import { useSources } from '../document/sources';
import { requestThumbnail } from '../thumbnails/thumbnailQueue';

/** After every picture that someone is looking at. */
const RANK = Number.MAX_SAFE_INTEGER;
const UNSEEN_FIELDS = new Set(['name', 'notes', 'cues', 'locked']);

const known = new LRUCache<string, FrameMeasures>({ maxSize: 8e6, sizeCalculation: (_, key) => key.length });

/** All that a still's pixels depend on, so that an edit costs only the frames that it changes. */
function keyOf({ piece: { width, height, seed, paper, palette, ending, shots }, time }: Still): string {
  const inputs = [useSources.getState().sources.id, width, height, seed, paper, palette, ending, shots, time];
  return JSON.stringify(inputs, (name, value) => (UNSEEN_FIELDS.has(name) ? undefined : value));
}

/** The thumbnails' queue already yields to the stage, and has the shaders and the bakes at hand. */
function draw(sample: Still, signal: AbortSignal): Promise<ImageData> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  return new Promise((resolve, reject) => {
    const onDone = (): void => resolve(context.getImageData(0, 0, canvas.width, canvas.height));
    const withdraw = requestThumbnail({ sample, canvas, rank: RANK, onDone });
    signal.addEventListener('abort', () => {
      withdraw();
      reject(signal.reason);
    });
  });
}

export async function measureFrames(probes: readonly Probe[], signal: AbortSignal): Promise<MeasuredFrame[]> {
  const frames: MeasuredFrame[] = [];
  for (const { moment, still } of probes) {
    signal.throwIfAborted();
    const key = keyOf(still);
    const measures = known.get(key) ?? measureFrame(await draw(still, signal), still.piece.palette);
    known.set(key, measures);
    frames.push({ ...moment, ...measures });
  }
  return frames;
}
