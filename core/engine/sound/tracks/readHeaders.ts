import { ALL_FORMATS, BufferSource, Input, type InputAudioTrack } from 'mediabunny';
import { aacSpeakers, adtsSpeakers, maskSpeakers, type Speakers } from './speakers';

/** What a sound file says of itself. A decoder has the last word on whether it is sound at all. */
export interface Headers {
  readonly seconds?: number | null;
  readonly speakers?: Speakers;
  /** For a WAV that the browser cannot decode, but `@audio/decode-wav` can. */
  readonly isRareWav?: boolean;
  /** For Vorbis of over two channels. */
  readonly surroundVorbis?: InputAudioTrack;
  /** The name of its codec, if that is not one that plays everywhere. */
  readonly rareCodec?: string;
}

const WAV = { integer: 1, msAdpcm: 2, float: 3, imaAdpcm: 0x11, extensible: 0xfffe };
/** By a WAV's format tag, or the name that an MP4 or mediabunny has for it. */
const CODEC_NAMES: Partial<Record<string, string>> = {
  [0x31]: 'GSM',
  [0x20]: 'Yamaha ADPCM',
  [0x45]: 'G.726 ADPCM',
  [0x28f]: 'G.722 ADPCM',
  [0x2000]: 'Dolby Digital (AC-3)',
  alac: 'ALAC (Apple Lossless)',
  ac3: 'Dolby Digital (AC-3)',
  eac3: 'Dolby Digital Plus (E-AC-3)',
  dts: 'DTS',
  drms: 'copy-protected AAC',
};
/** The comment in which FLAC states an unusual layout. */
const FLAC_MASK = 'WAVEFORMATEXTENSIBLE_CHANNEL_MASK';
const COMMENT_BYTES = 2 ** 15;
const COMMON_CODEC = /^(mp3|flac|vorbis|opus|aac|pcm-.*)$/;

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** Mediabunny reads no speaker mask, and no WAV whose codec it does not know. */
function wavHeaders(bytes: Uint8Array): Headers {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [headers, bytesPerSecond]: [Headers, number] = [{}, 0];
  for (let chunk = 12; chunk + 8 <= bytes.length;) {
    const [name, size, at] = [textAt(bytes, chunk, 4), view.getUint32(chunk + 4, true), chunk + 8];
    if (name === 'fmt ') {
      const isExtensible = view.getUint16(at, true) === WAV.extensible;
      const [tag, bits] = [view.getUint16(isExtensible ? at + 24 : at, true), view.getUint16(at + 14, true)];
      const isRareWav = tag === WAV.msAdpcm || tag === WAV.imaAdpcm || (tag === WAV.float && bits === 64);
      const isPlain = isRareWav || tag === WAV.float || (tag === WAV.integer && bits <= 32);
      const codec =
        tag === WAV.integer ? `${bits}-bit integer WAV` : (CODEC_NAMES[tag] ?? `WAV format 0x${tag.toString(16)}`);
      const speakers = isExtensible ? maskSpeakers(view.getUint32(at + 20, true)) : undefined;
      headers = { speakers, isRareWav, rareCodec: isPlain ? undefined : codec };
      bytesPerSecond = view.getUint32(at + 8, true);
    } else if (name === 'data') {
      // FFmpeg states a wrong rate of bytes for ADPCM, whose length is then known once it is decoded.
      const isExact = bytesPerSecond > 0 && !headers.isRareWav && !headers.rareCodec;
      return { ...headers, seconds: isExact ? Math.min(size, bytes.length - at) / bytesPerSecond : undefined };
    }
    chunk = at + size + (size % 2);
  }
  return headers;
}

/** Where the sound starts, after any ID3 tag, whose size has seven bits to a byte. */
function pastId3(bytes: Uint8Array): Uint8Array {
  const isTagged = textAt(bytes, 0, 3) === 'ID3';
  return isTagged ? bytes.subarray(10 + bytes.subarray(6, 10).reduce((size, byte) => 128 * size + byte, 0)) : bytes;
}

async function containerHeaders(bytes: Uint8Array): Promise<Headers> {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const [seconds, track] = await Promise.all([input.getDurationFromMetadata(), input.getPrimaryAudioTrack()]);
  if (!track) return { seconds };
  const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
  if (!COMMON_CODEC.test(codec)) return { seconds, rareCodec: CODEC_NAMES[codec] ?? codec };
  if (codec === 'vorbis' && (await track.getNumberOfChannels()) > 2) return { seconds, surroundVorbis: track };
  if (codec === 'aac') {
    const config = (await track.getDecoderConfig())?.description as Uint8Array | undefined;
    return { seconds, speakers: config && aacSpeakers(config) };
  }
  if (codec !== 'flac') return { seconds };
  const mask = (await input.getMetadataTags()).raw?.[FLAC_MASK];
  return { seconds, speakers: maskSpeakers(Number(mask)) };
}

/** Mediabunny reads no FLAC in Ogg. Its comments come second, straight after the stream's format. */
function oggFlacHeaders(bytes: Uint8Array): Headers {
  const mask = new RegExp(`${FLAC_MASK}=(0x[0-9a-f]+)`, 'i').exec(textAt(bytes, 0, COMMENT_BYTES))?.[1];
  return { speakers: maskSpeakers(Number(mask)) };
}

export async function readHeaders(bytes: Uint8Array): Promise<Headers> {
  try {
    if (textAt(bytes, 8, 4) === 'WAVE') return wavHeaders(bytes);
    if (textAt(bytes, 0, 4) === 'OggS' && textAt(bytes, 29, 4) === 'FLAC') return oggFlacHeaders(bytes);
    const sound = pastId3(bytes);
    if (sound[0] === 0xff && (sound[1] & 0xf6) === 0xf0) return { speakers: adtsSpeakers(sound) };
    return await containerHeaders(bytes);
  } catch {
    return {};
  }
}
