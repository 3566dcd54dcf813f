import { type AudioSampleSource, Output } from 'mediabunny';
import { frameTime } from '../../basics/time/rates';
import { chooseH264, chooseVp9 } from './chooseCodec';
import { containerFor } from './containers';
import type { Frame, VideoShape } from './frames';
import { aacSource, opusSource } from './soundEncoders';
import { addSecond, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';
import { VideoTrack } from './VideoTrack';

export interface Film extends VideoShape {
  readonly frameCount: number;
  readonly frames: AsyncIterable<Frame>;
  /** A part that will be joined to others has none. */
  readonly sound?: Soundtrack;
  /** For WebM. */
  readonly hasAlpha?: boolean;
}

interface Container {
  readonly format: 'mp4' | 'webm';
  readonly video: VideoTrack;
  createAudio(): AudioSampleSource;
}

const AAC_PACKET_SAMPLES = 1024;
/** The encoder's lead-in and its flush. */
const AAC_EXTRA_PACKETS = 8;
/** How far the picture may run ahead while the sound is still being made. The frames between wait in memory. */
const PICTURE_LEAD_SECONDS = 10;

/** H.264 and AAC. */
export async function writeMp4(film: Film, write: WriteAt): Promise<void> {
  const video = new VideoTrack(film, 'avc', await chooseH264(film));
  await writeFilm(film, { format: 'mp4', video, createAudio: aacSource }, write);
}

/** VP9 and Opus. */
export async function writeWebm(film: Film, write: WriteAt): Promise<void> {
  const video = new VideoTrack(film, 'vp9', await chooseVp9(film));
  await writeFilm(film, { format: 'webm', video, createAudio: opusSource }, write);
}

async function writeFilm(film: Film, { format, video, createAudio }: Container, write: WriteAt): Promise<void> {
  const { fps, frameCount, sound } = film;
  const output = new Output({ format: containerFor(format), target: targetFor(write) });
  output.addVideoTrack(video.source, { frameRate: 1 / frameTime(1, fps), maximumPacketCount: frameCount });
  const audio = sound && createAudio();
  if (sound && audio) {
    const soundPackets = Math.ceil(sound.length / AAC_PACKET_SAMPLES) + AAC_EXTRA_PACKETS;
    output.addAudioTrack(audio, format === 'mp4' ? { maximumPacketCount: soundPackets } : {});
  }
  await output.start();

  /** Each settles once that second of sound is in the encoder. */
  const soundAdded: Promise<void>[] = [];
  function addSoundUpTo(seconds: number): void {
    if (!sound || !audio) return;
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
