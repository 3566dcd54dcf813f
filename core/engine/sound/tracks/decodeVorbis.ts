// Chromium garbles Vorbis of more than two channels, so that goes through the format's own library.
import { EncodedPacketSink, type InputAudioTrack } from 'mediabunny';
import createDecoder from 'ogv/dist/ogv-decoder-audio-vorbis-wasm.js';
import wasmUrl from 'ogv/dist/ogv-decoder-audio-vorbis-wasm.wasm?url';
import { createPacer } from '../pacer';

/** The three header packets come as one: a count, the lengths of the first two in runs of 255, and then all three. */
function splitHeaders(laced: Uint8Array): Uint8Array[] {
  let at = 1;
  const readLength = (): number => (laced[at] === 255 ? laced[at++] + readLength() : laced[at++]);
  const [first, second] = [readLength(), readLength()];
  return [laced.subarray(at, (at += first)), laced.subarray(at, (at += second)), laced.subarray(at)];
}

/** At the file's own rate, with its channels in Vorbis's order. */
export async function decodeVorbis(track: InputAudioTrack): Promise<AudioBuffer> {
  const { description, numberOfChannels, sampleRate } = (await track.getDecoderConfig())!;
  const length = Math.round((await track.computeDuration()) * sampleRate);
  const buffer = new AudioBuffer({ numberOfChannels, sampleRate, length });
  const decoder = await createDecoder({ locateFile: () => wasmUrl });
  decoder.init(() => {});
  for (const header of splitHeaders(description as Uint8Array)) decoder.processHeader(header, () => {});
  const pace = createPacer();
  let position = 0;
  for await (const { data } of new EncodedPacketSink(track).packets()) {
    decoder.processAudio(data, (isDecoded) => {
      if (!isDecoded) return;
      decoder.audioBuffer.forEach((samples, channel) => buffer.copyToChannel(samples, channel, position));
      position += decoder.audioBuffer[0]?.length ?? 0;
    });
    await pace();
  }
  return buffer;
}
