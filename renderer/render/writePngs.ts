import type { RenderTask } from '@moyun/core/bridge';

const MAX_WORKERS = 4;

function encode(worker: Worker, picture: ImageData): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(new Uint8Array(data)));
    worker.onerror = () => reject(new Error('the PNG encoder stopped'));
    worker.postMessage(picture, [picture.data.buffer]);
  });
}

/** Frames take turns among a few workers, and each worker holds one until it is on disk. */
export async function writePngs(
  frames: AsyncIterable<Uint8Array>,
  { width, height, frameCount }: RenderTask,
  write: (file: number, png: Uint8Array) => Promise<void>,
): Promise<void> {
  const lanes = Array.from({ length: Math.min(MAX_WORKERS, navigator.hardwareConcurrency, frameCount) }, () => ({
    worker: new Worker(new URL('./png.worker.ts', import.meta.url), { type: 'module' }),
    written: Promise.resolve(),
  }));
  let count = 0;
  for await (const rgba of frames) {
    const file = count++;
    const lane = lanes[file % lanes.length];
    await lane.written;
    const picture = new ImageData(new Uint8ClampedArray(rgba), width, height);
    lane.written = encode(lane.worker, picture).then((png) => write(file, png));
    // A failure is met at this lane's next turn, or below.
    lane.written.catch(() => {});
  }
  await Promise.all(lanes.map(({ written }) => written));
}
