import { registerAacEncoder } from '@mediabunny/aac-encoder';
import { AudioSampleSource, Quality } from 'mediabunny';

const AAC_BITRATE = 256_000;
const OPUS_BITRATE = 192_000;

export function aacSource(): AudioSampleSource {
  // The system's AAC encoders, where there are any, delay the sound by amounts that they do not state.
  registerAacEncoder();
  return new AudioSampleSource({ codec: 'aac', quality: new Quality({ bitrate: AAC_BITRATE }) });
}

export function opusSource(): AudioSampleSource {
  return new AudioSampleSource({ codec: 'opus', quality: new Quality({ bitrate: OPUS_BITRATE }) });
}
