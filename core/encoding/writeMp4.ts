import { registerAacEncoder } from '@mediabunny/aac-encoder';
import { AudioSampleSource, Mp4OutputFormat, Output, Quality, VideoSample, VideoSampleSource } from 'mediabunny';
import { frameTime } from '../time/rates';
import { chooseH264, type VideoShape } from './h264';
import { addSecond, type Soundtrack, targetFor, wholeSeconds, type WriteAt } from './streams';
import { BT709_LIMITED, evenUp, i420Length, toI420 } from './toI420';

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
const MICROSECONDS = 1e6;

/** H.264 and AAC, with the index at the front so that the file plays as it downloads. */
export async function writeMp4(film: Film, write: WriteAt): Promise<void> {
  const { width, height, frameCount, sound } = film;
  const frameSeconds = frameTime(1, film.fps);
  const coded = { width: evenUp(width), height: evenUp(height), fps: 1 / frameSeconds };
  const { codec, bitrate } = await chooseH264(coded);
  // The system's AAC encoders, where there are any, delay the sound by amounts that they do not state.
  registerAacEncoder();

  let encodedFrames = 0;
  const video = new VideoSampleSource({
    codec: 'avc',
    fullCodecString: codec,
    quality: new Quality({ bitrate }),
    onEncodedPacket: () => encodedFrames++,
  });
  const audio = new AudioSampleSource({ codec: 'aac', quality: new Quality({ bitrate: AAC_BITRATE }) });
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: 'reserve' }), target: targetFor(write) });
  output.addVideoTrack(video, { frameRate: coded.fps, maximumPacketCount: frameCount });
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

  const planes = new Uint8Array(i420Length(width, height));
  let frame = 0;
  for await (const rgba of film.frames) {
    const timestamp = frameTime(frame++, film.fps);
    addSoundUpTo(timestamp + 1);
    await soundAdded[Math.floor(timestamp - PICTURE_LEAD_SECONDS)];
    const picture = new VideoFrame(toI420(rgba, width, height, planes), {
      format: 'I420',
      codedWidth: coded.width,
      codedHeight: coded.height,
      colorSpace: BT709_LIMITED,
      timestamp: Math.round(timestamp * MICROSECONDS),
    });
    const sample = new VideoSample(picture, { timestamp, duration: frameSeconds });
    await video.add(sample).finally(() => sample.close());
  }
  addSoundUpTo(Infinity);
  await soundAdded.at(-1);
  await output.finalize();
  if (encodedFrames !== frameCount) throw new Error(`the encoder gave ${encodedFrames} frames of ${frameCount}`);
}
