import type { RenderTask } from '@moyun/core/bridge';
import type { Frame } from '@moyun/core/encoding';
import type { PngRequest } from './png.worker';

const MAX_WORKERS = 4;

function encode(worker: Worker, order: PngRequest): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
    worker.onerror = () => reject(new Error('the PNG encoder stopped'));
    worker.postMessage(order, [order.picture.data.buffer]);
  });
}

/** Frames take turns among a few workers, and each worker holds one until it is on disk. A repeat is not encoded again. */
export async function writePngs(
  frames: AsyncIterable<Frame>,
  { width, height, frameCount, pass }: RenderTask,
  write: (file: number, png: Uint8Array) => Promise<void>,
): Promise<void> {
  const lanes = Array.from({ length: Math.min(MAX_WORKERS, navigator.hardwareConcurrency, frameCount) }, () => ({
    worker: new Worker(new URL('./png.worker.ts', import.meta.url), { type: 'module' }),
    written: Promise.resolve(),
  }));
  let count = 0;
  let latest: Promise<Uint8Array> | undefined;
  for await (const { rgba, changed } of frames) {
    const file = count++;
    const lane = lanes[file % lanes.length];
    await lane.written;
    if (!latest || changed.length) {
      const picture = new ImageData(new Uint8ClampedArray(rgba), width, height);
      latest = encode(lane.worker, { picture, hasAlpha: pass === 'alpha' });
    }
    lane.written = latest.then((png) => write(file, png));
    // A failure is met at this lane's next turn, or below.
    lane.written.catch(() => {});
  }
  await Promise.all(lanes.map(({ written }) => written));
  for (const { worker } of lanes) worker.terminate();
}
