import { AudioSampleSource, Output, WavOutputFormat } from 'mediabunny';
import { addSecond, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';

/** 24-bit PCM. */
export async function writeWav(sound: Soundtrack, write: WriteAt, onProgress: (share: number) => void): Promise<void> {
  const output = new Output({ format: new WavOutputFormat(), target: targetFor(write) });
  const encoder = new AudioSampleSource({ codec: 'pcm-s24' });
  output.addAudioTrack(encoder);
  await output.start();
  const seconds = wholeSeconds(sound);
  for (let second = 0; second < seconds; second++) {
    await addSecond(encoder, sound, second);
    onProgress((second + 1) / seconds);
  }
  await output.finalize();
}
