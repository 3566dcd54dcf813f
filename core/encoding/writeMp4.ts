import { registerAacEncoder } from '@mediabunny/aac-encoder';
import { AudioSampleSource, EncodedVideoPacketSource, Mp4OutputFormat, Output, Quality } from 'mediabunny';
import { frameTime } from '../time/rates';
import type { VideoShape } from './chooseH264';
import { H264Encoder } from './H264Encoder';
import { addSecond, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';

export interface Film extends VideoShape {
  readonly frameCount: number;
  /** RGBA rows, top first. Each is used up before the next is asked for. */
  readonly frames: AsyncIterable<Uint8Array>;
  readonly sound: Soundtrack;
}

const AAC_BITRATE = 256_000;
const AAC_PACKET_SAMPLES = 1024;
/** The encoder's lead-in and its flush. */
const AAC_EXTRA_PACKETS = 8;
/** How far the picture may run ahead while the sound is still being made. The frames between wait in memory. */
const PICTURE_LEAD_SECONDS = 10;

/** H.264 and AAC, with the index at the front so that the file plays as it downloads. */
export async function writeMp4(film: Film, write: WriteAt): Promise<void> {
  const { fps, frameCount, sound } = film;
  const video = new EncodedVideoPacketSource('avc');
  const encoder = await H264Encoder.open(film, video);
  // The system's AAC encoders, where there are any, delay the sound by amounts that they do not state.
  registerAacEncoder();
  const audio = new AudioSampleSource({ codec: 'aac', quality: new Quality({ bitrate: AAC_BITRATE }) });
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'reserve' }), target: targetFor(write) });
  output.addVideoTrack(video, { frameRate: 1 / frameTime(1, fps), maximumPacketCount: frameCount });
  output.addAudioTrack(audio, { maximumPacketCount: Math.ceil(sound.length / AAC_PACKET_SAMPLES) + AAC_EXTRA_PACKETS });
  await output.start();

  /** Each settles once that second of sound is in the encoder. */
  const soundAdded: Promise<void>[] = [];
  function addSoundUpTo(seconds: number): void {
    for (let second = soundAdded.length; second < Math.min(seconds, wholeSeconds(sound)); second++) {
      const added = (soundAdded.at(-1) ?? Promise.resolve()).then(() => addSecond(audio, sound, second));
      // A failure is met below, where this is awaited.
      added.catch(() => {});
      soundAdded.push(added);
    }
  }

  let frame = 0;
  for await (const rgba of film.frames) {
    const timestamp = frameTime(frame++, fps);
    addSoundUpTo(timestamp + 1);
    await soundAdded[Math.floor(timestamp - PICTURE_LEAD_SECONDS)];
    await encoder.add(rgba);
  }
  addSoundUpTo(Infinity);
  await Promise.all([encoder.finish(), soundAdded.at(-1)]);
  await output.finalize();
}
