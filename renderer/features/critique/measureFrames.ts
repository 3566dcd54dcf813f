import { sourceUses } from '@moyun/core';
import { type FrameMeasures, type MeasuredFrame, measureFrame, type Probe } from '@moyun/core/critique';
import { type Still, stillKey } from '@moyun/core/storyboard';
import { LRUCache } from 'lru-cache';
import { useSources } from '../../base/sources/sources';
import { requestThumbnail } from '../../base/thumbnails/thumbnailQueue';

/** After every picture that someone is looking at. */
const RANK = Number.MAX_SAFE_INTEGER;

/** By what their pixels depend on, so that an edit costs only the frames that it changes. */
const known = new LRUCache<string, FrameMeasures>({ maxSize: 8e6, sizeCalculation: (_, key) => key.length });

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

async function measure({ still, onTexture }: Probe, signal: AbortSignal): Promise<FrameMeasures | undefined> {
  const files = sourceUses(still.piece).map(({ source }) => source);
  const key = useSources.getState().sources.keyOf(...files) + stillKey(onTexture ?? still);
  if (known.has(key)) return known.get(key);
  const picture = await draw(still, signal);
  // Without WebGL the canvas comes back clear.
  if (picture.data[3] === 0) return undefined;
  const measures = measureFrame(picture, still.piece.palette, onTexture && (await draw(onTexture, signal)));
  known.set(key, measures);
  return measures;
}

export async function measureFrames(probes: readonly Probe[], signal: AbortSignal): Promise<MeasuredFrame[]> {
  const frames: MeasuredFrame[] = [];
  for (const probe of probes) {
    signal.throwIfAborted();
    const measures = await measure(probe, signal);
    if (measures) frames.push({ ...probe.moment, ...measures });
  }
  return frames;
}
