import { decoder as createWavDecoder } from '@audio/decode-wav';
import { AudioBufferSource, BufferTarget, Output, WavOutputFormat } from 'mediabunny';
import { SourceError } from '../../../basics/Sources';
import { LIMITS } from '../../../piece/limits';
import { copyChannels, copyInSlices } from '../copySamples';
import { createPacer } from '../pacer';
import { type Channels, SAMPLE_RATE } from '../units';
import { type Headers, readHeaders } from './readHeaders';
import { FOLD, type Speakers, speakersOf, vorbisSpeakers } from './speakers';

/** Encoders pad a file a little, and a track as long as the longest piece must still open. */
const LONGEST_SECONDS = LIMITS.seconds + 1;
const WAV_SLICE_BYTES = 2 ** 18;

/** At the file's own rate. */
async function decodeRareWav(bytes: Uint8Array): Promise<AudioBuffer> {
  const [decoder, pace] = [createWavDecoder(), createPacer()];
  const slices = [];
  for (let start = 0; start < bytes.length; start += WAV_SLICE_BYTES) {
    const slice = decoder.decode(bytes.subarray(start, start + WAV_SLICE_BYTES));
    if (slice.channelData.length > 0) slices.push(slice);
    await pace();
  }
  const [{ sampleRate, channelData }] = slices;
  const length = slices.reduce((sum, slice) => sum + slice.channelData[0].length, 0);
  const buffer = new AudioBuffer({ numberOfChannels: channelData.length, sampleRate, length });
  let position = 0;
  for (const slice of slices) {
    slice.channelData.forEach((samples, channel) => buffer.getChannelData(channel).set(samples, position));
    position += slice.channelData[0].length;
  }
  return buffer;
}

/** At the mix's rate, in the browser's own threads. */
async function decodeInBrowser(bytes: Uint8Array): Promise<AudioBuffer> {
  // Decoding takes over the buffer that it is given.
  const spare = new Uint8Array(bytes.length);
  await copyInSlices(bytes, spare);
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(spare.buffer);
}

async function decode(bytes: Uint8Array, { isRareWav, surroundVorbis }: Headers): Promise<AudioBuffer> {
  if (surroundVorbis) return (await import('./decodeVorbis')).decodeVorbis(surroundVorbis);
  return isRareWav ? decodeRareWav(bytes) : decodeInBrowser(bytes);
}

/** At the buffer's own rate. */
function foldToStereo(buffer: AudioBuffer, speakers: Speakers): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  const channels = source.connect(new ChannelSplitterNode(context, { numberOfOutputs: speakers.length }));
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  for (const [channel, speaker] of [...speakers].entries()) {
    FOLD[speaker].forEach((gain, ear) =>
      channels.connect(new GainNode(context, { gain }), channel).connect(ears, 0, ear),
    );
  }
  ears.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** The browser resamples well only as it decodes, so the samples go back to it as a float WAV. */
async function resample(buffer: AudioBuffer): Promise<AudioBuffer> {
  const target = new BufferTarget();
  const [output, source] = [
    new Output({ format: new WavOutputFormat(), target }),
    new AudioBufferSource({ codec: 'pcm-f32' }),
  ];
  output.addAudioTrack(source);
  await output.start();
  await source.add(buffer);
  await output.finalize();
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(target.buffer!);
}

/** Decodes a sound file to mono or stereo at the mix's rate. Throws a `SourceError`. */
export async function decodeSound(source: string, bytes: Uint8Array): Promise<Channels> {
  const refuseLong = (seconds?: number | null): void => {
    if (!seconds || seconds <= LONGEST_SECONDS) return;
    const minutes = Math.ceil(seconds / 60);
    throw new SourceError(source, `lasts ${minutes} minutes, over the limit of ${LIMITS.seconds / 60}`);
  };
  const headers = await readHeaders(bytes);
  refuseLong(headers.seconds);
  let sound = await decode(bytes, headers).catch(() => {
    const reason = headers.rareCodec
      ? `its codec is ${headers.rareCodec}, which Moyun does not play. Convert it to FLAC or to plain WAV`
      : 'it is damaged, or is not WAV, MP3, FLAC, Ogg or M4A sound';
    throw new SourceError(source, `cannot be decoded: ${reason}`);
  });
  refuseLong(sound.duration);

  const count = sound.numberOfChannels;
  const speakers = headers.surroundVorbis ? vorbisSpeakers(count) : speakersOf(count, headers.speakers);
  if (count > 1 && speakers.toUpperCase() !== 'LR') sound = await foldToStereo(sound, speakers);
  return copyChannels(sound.sampleRate === SAMPLE_RATE ? sound : await resample(sound));
}
