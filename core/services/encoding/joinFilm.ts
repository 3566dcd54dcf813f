import {
  CustomSource,
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MP4,
  Output,
  WEBM,
} from 'mediabunny';
import { frameTime } from '../../basics/time/rates';
import { containerFor } from './containers';
import { frameOf } from './frames';
import { parameterSets } from './parameterSets';
import { targetFor, type WriteAt } from './streams';

interface PartFile {
  readonly size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export interface FilmParts {
  readonly format: 'mp4' | 'webm';
  readonly fps: number;
  /** In order. Each begins on a keyframe. */
  readonly pictures: readonly (PartFile & { readonly frameCount: number })[];
  readonly sound: PartFile;
}

const DAMAGED = 'a part of the film is damaged';

function open({ size, read }: PartFile): Input {
  return new Input({ formats: [MP4, WEBM], source: new CustomSource({ getSize: () => size, read }) });
}

/** Only one part is open at a time, since each has a cache of its own. */
async function* videoTracks({ pictures }: FilmParts) {
  for (const part of pictures) {
    const input = open(part);
    const track = await input.getPrimaryVideoTrack();
    const config = await track?.getDecoderConfig();
    if (!track || !config) throw new Error(DAMAGED);
    const sets = parameterSets(new Uint8Array((config.description as Uint8Array | undefined) ?? []));
    yield { track, config, sets, frameCount: part.frameCount };
    input.dispose();
  }
}

function withPrefix(prefix: Uint8Array, { data, type, timestamp, duration }: EncodedPacket): EncodedPacket {
  const joined = new Uint8Array(prefix.length + data.length);
  joined.set(prefix);
  joined.set(data, prefix.length);
  return new EncodedPacket(joined, type, timestamp, duration);
}

/**
 * Makes one film of parts by copying their packets. Parts from unlike H.264 encoders need unlike parameter sets, so
 * each keyframe then carries its own, which `isMixed` tells.
 */
export async function joinFilm(parts: FilmParts, write: WriteAt): Promise<{ isMixed: boolean }> {
  const { format, fps, pictures } = parts;
  const kinds = new Set<string>();
  if (format === 'mp4') for await (const { sets } of videoTracks(parts)) kinds.add(sets.join());
  const isMixed = kinds.size > 1;
  const soundTrack = await open(parts.sound).getPrimaryAudioTrack();
  const soundConfig = await soundTrack?.getDecoderConfig();
  if (!soundTrack || !soundConfig) throw new Error(DAMAGED);

  const output = new Output({ format: containerFor(format), target: targetFor(write) });
  const video = new EncodedVideoPacketSource(format === 'mp4' ? 'avc' : 'vp9');
  const audio = new EncodedAudioPacketSource(format === 'mp4' ? 'aac' : 'opus');
  const frames = pictures.reduce((sum, { frameCount }) => sum + frameCount, 0);
  output.addVideoTrack(video, { frameRate: 1 / frameTime(1, fps), maximumPacketCount: frames });
  output.addAudioTrack(audio, { maximumPacketCount: (await soundTrack.computePacketStats()).packetCount });
  await output.start();

  const soundPackets = new EncodedPacketSink(soundTrack).packets();
  let coming = await soundPackets.next();
  async function addSoundUpTo(seconds: number): Promise<void> {
    for (; !coming.done && coming.value.timestamp <= seconds; coming = await soundPackets.next()) {
      await audio.add(coming.value, { decoderConfig: soundConfig! });
    }
  }

  let frame = 0;
  for await (const { track, config, sets, frameCount } of videoTracks(parts)) {
    const first = frame;
    const decoderConfig = isMixed ? { ...config, codec: config.codec.replace('avc1', 'avc3') } : config;
    for await (const packet of new EncodedPacketSink(track).packets()) {
      const timestamp = frameTime(first + frameOf(packet, fps), fps);
      const timed = packet.clone({ timestamp, duration: frameTime(1, fps) });
      await addSoundUpTo(frameTime(frame++, fps));
      await video.add(isMixed && timed.type === 'key' ? withPrefix(sets, timed) : timed, { decoderConfig });
    }
    if (frame !== first + frameCount) throw new Error(DAMAGED);
  }
  await addSoundUpTo(Infinity);
  await output.finalize();
  return { isMixed };
}
