import {
  AudioSampleSource,
  BufferTarget,
  Mp4OutputFormat,
  Output,
  WavOutputFormat,
  WebMOutputFormat,
} from 'mediabunny';
import { aacSource, opusSource } from './soundEncoders';
import { addSecond, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';

type Report = (share: number) => void;

async function fill(output: Output, encoder: AudioSampleSource, sound: Soundtrack, onProgress?: Report): Promise<void> {
  output.addAudioTrack(encoder);
  await output.start();
  const seconds = wholeSeconds(sound);
  for (let second = 0; second < seconds; second++) {
    await addSecond(encoder, sound, second);
    onProgress?.((second + 1) / seconds);
  }
  await output.finalize();
}

/** 24-bit PCM. */
export function writeWav(sound: Soundtrack, write: WriteAt, onProgress?: Report): Promise<void> {
  const output = new Output({ format: new WavOutputFormat(), target: targetFor(write) });
  return fill(output, new AudioSampleSource({ codec: 'pcm-s24' }), sound, onProgress);
}

/** The sound track of an MP4 film, with no picture. */
export function writeAac(sound: Soundtrack, write: WriteAt, onProgress?: Report): Promise<void> {
  return fill(new Output({ format: new Mp4OutputFormat(), target: targetFor(write) }), aacSource(), sound, onProgress);
}

/** The sound track of a WebM film, with no picture. */
export function writeOpus(sound: Soundtrack, write: WriteAt, onProgress?: Report): Promise<void> {
  return fill(
    new Output({ format: new WebMOutputFormat(), target: targetFor(write) }),
    opusSource(),
    sound,
    onProgress,
  );
}

/** A WebM file of the sound alone. */
export async function encodeOpus(sound: Soundtrack, onProgress: Report): Promise<Uint8Array> {
  const target = new BufferTarget();
  await fill(new Output({ format: new WebMOutputFormat(), target }), opusSource(), sound, onProgress);
  return new Uint8Array(target.buffer!);
}
