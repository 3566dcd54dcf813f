// Tone's main entry opens a live context and a blob worker as it loads; this one does neither.
import './quietTone';

export {
  BiquadFilter,
  connect,
  Gain,
  Merge,
  OfflineContext,
  type Param,
  type ToneAudioNode,
  ToneBufferSource,
  ToneOscillatorNode,
} from 'tone/build/esm/classes.js';
export { setContext } from 'tone/build/esm/core/Global.js';
