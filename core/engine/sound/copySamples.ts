import { createPacer } from './pacer';
import type { Channels } from './units';

const SLICE_LENGTH = 2 ** 19;

/** A whole song at once would hold up the page. */
export async function copyInSlices<Items extends Uint8Array | Float32Array>(from: Items, to: Items): Promise<void> {
  const pace = createPacer();
  for (let start = 0; start < from.length; start += SLICE_LENGTH) {
    to.set(from.subarray(start, start + SLICE_LENGTH), start);
    await pace();
  }
}

/** The first channels of a buffer, as arrays that can be handed to a worker. */
export async function copyChannels(buffer: AudioBuffer, count = buffer.numberOfChannels): Promise<Channels> {
  const channels = Array.from({ length: count }, () => new Float32Array(buffer.length));
  for (const [index, samples] of channels.entries()) await copyInSlices(buffer.getChannelData(index), samples);
  return channels;
}
