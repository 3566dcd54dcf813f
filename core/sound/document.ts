// Sound as a piece stores it. Nothing here loads an audio engine.
export type { CueChange, FreeCue, Marker, MixSettings, Track } from '../piece/soundSchema';
export { type CueOwner, findCue, pieceCues, type PlacedCue } from './score/pieceCues';
export * from './settings';
export { CUE_PARAMS } from './voices/cueParams';
export { VOICES } from './voices/registry';
export type { Voice, VoiceName } from './voices/voice';
