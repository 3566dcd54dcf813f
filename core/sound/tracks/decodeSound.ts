import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { LIMITS } from '../../piece/limits';
import { SourceError } from '../../sources/Sources';
import { copyChannels, copyInSlices } from '../copySamples';
import { type Channels, SAMPLE_RATE } from '../units';

/** Encoders pad a file a little, and a track as long as the longest piece must still open. */
const LONGEST_SECONDS = LIMITS.seconds + 1;

/** From the headers, where there are any; the decoder has the last word on whether the file is sound at all. */
function statedSeconds(bytes: Uint8Array): Promise<number | null> {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  return input.getDurationFromMetadata().catch(() => null);
}

/** Surround is folded down as the Web Audio standard lays out. */
function foldToStereo(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** Decodes a sound file at the mix's rate, in the browser's own threads. Throws a `SourceError`. */
export async function decodeSound(source: string, bytes: Uint8Array): Promise<Channels> {
  const refuseLong = (seconds: number | null): void => {
    if (seconds === null || seconds <= LONGEST_SECONDS) return;
    const minutes = Math.ceil(seconds / 60);
    throw new SourceError(source, `lasts ${minutes} minutes, over the limit of ${LIMITS.seconds / 60}`);
  };
  refuseLong(await statedSeconds(bytes));

  // Decoding takes over the buffer that it is given.
  const spare = new Uint8Array(bytes.length);
  await copyInSlices(bytes, spare);
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(spare.buffer).catch(() => {
    throw new SourceError(source, 'cannot be decoded: it is damaged, or is not WAV, MP3, FLAC, Ogg or M4A sound');
  });
  refuseLong(decoded.duration);

  return copyChannels(decoded.numberOfChannels > 2 ? await foldToStereo(decoded) : decoded);
}
