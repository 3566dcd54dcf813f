import { AudioSample, StreamTarget } from 'mediabunny';

/** Puts bytes at a position in the output. Encoding waits for it, so memory stays flat. */
export type WriteAt = (position: number, data: Uint8Array) => Promise<void>;

/** Stereo sound that can be read from any position. */
export interface Soundtrack {
  readonly sampleRate: number;
  /** In sample frames. */
  readonly length: number;
  read(start: number, count: number): Promise<readonly [Float32Array, Float32Array]>;
}

const CHUNK_BYTES = 2 ** 20;

export function targetFor(write: WriteAt): StreamTarget {
  const stream = new WritableStream({ write: ({ position, data }) => write(position, data) });
  return new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES });
}

export function wholeSeconds({ length, sampleRate }: Soundtrack): number {
  return Math.ceil(length / sampleRate);
}

/** Hands one second of sound, or what is left of it, to an encoder. */
export async function addSecond(
  encoder: { add(sample: AudioSample): Promise<void> },
  sound: Soundtrack,
  second: number,
): Promise<void> {
  const { sampleRate } = sound;
  const count = Math.min(sampleRate, sound.length - second * sampleRate);
  const [left, right] = await sound.read(second * sampleRate, count);
  const data = new Float32Array(count * 2);
  data.set(left);
  data.set(right, count);
  const sample = new AudioSample({ data, format: 'f32-planar', numberOfChannels: 2, sampleRate, timestamp: second });
  await encoder.add(sample).finally(() => sample.close());
}
