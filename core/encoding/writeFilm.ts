import { registerAacEncoder } from '@mediabunny/aac-encoder';
import { AudioSampleSource, Mp4OutputFormat, Output, type OutputFormat, Quality, WebMOutputFormat } from 'mediabunny';
import { frameTime } from '../time/rates';
import { chooseH264, chooseVp9 } from './chooseCodec';
import type { Frame, VideoShape } from './frames';
import { addSecond, opusSource, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';
import { VideoTrack } from './VideoTrack';

export interface Film extends VideoShape {
  readonly frameCount: number;
  readonly frames: AsyncIterable<Frame>;
  readonly sound: Soundtrack;
  /** For WebM. */
  readonly hasAlpha?: boolean;
}

interface Container {
  readonly format: OutputFormat;
  readonly video: VideoTrack;
  readonly audio: AudioSampleSource;
}

const AAC_BITRATE = 256_000;
const AAC_PACKET_SAMPLES = 1024;
/** The encoder's lead-in and its flush. */
const AAC_EXTRA_PACKETS = 8;
/** How far the picture may run ahead while the sound is still being made. The frames between wait in memory. */
const PICTURE_LEAD_SECONDS = 10;

/** H.264 and AAC, with the index at the front so that the file plays as it downloads. */
export async function writeMp4(film: Film, write: WriteAt): Promise<void> {
  const video = new VideoTrack(film, 'avc', await chooseH264(film));
  // The system's AAC encoders, where there are any, delay the sound by amounts that they do not state.
  registerAacEncoder();
  const audio = new AudioSampleSource({ codec: 'aac', quality: new Quality({ bitrate: AAC_BITRATE }) });
  await writeFilm(film, { format: new Mp4OutputFormat({ fastStart: 'reserve' }), video, audio }, write);
}

/** VP9 and Opus. */
export async function writeWebm(film: Film, write: WriteAt): Promise<void> {
  const video = new VideoTrack(film, 'vp9', await chooseVp9(film));
  await writeFilm(film, { format: new WebMOutputFormat(), video, audio: opusSource() }, write);
}

async function writeFilm(film: Film, { format, video, audio }: Container, write: WriteAt): Promise<void> {
  const { fps, frameCount, sound } = film;
  const output = new Output({ format, target: targetFor(write) });
  output.addVideoTrack(video.source, { frameRate: 1 / frameTime(1, fps), maximumPacketCount: frameCount });
  const soundPackets = Math.ceil(sound.length / AAC_PACKET_SAMPLES) + AAC_EXTRA_PACKETS;
  output.addAudioTrack(audio, format instanceof Mp4OutputFormat ? { maximumPacketCount: soundPackets } : {});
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

  let count = 0;
  for await (const frame of film.frames) {
    const timestamp = frameTime(count++, fps);
    addSoundUpTo(timestamp + 1);
    await soundAdded[Math.floor(timestamp - PICTURE_LEAD_SECONDS)];
    await video.add(frame);
  }
  addSoundUpTo(Infinity);
  await Promise.all([video.finish(), soundAdded.at(-1)]);
  await output.finalize();
}
