// Sound as a piece stores it. Nothing here loads an audio engine.
// As with every edit, one that changes nothing, or that a file could not hold, gives back the same piece.
export type { CueChange, FreeCue, Marker, MixSettings, Track } from '../piece/soundSchema';
export { describeShortfall } from './describeShortfall';
export * from './edits/cueEdits';
export * from './edits/markerEdits';
export * from './edits/strikes';
export * from './edits/suggestNotes';
export * from './edits/trackEdits';
export * from './edits/updateMix';
export { type CueOwner, findCue, pieceCues, type PlacedCue } from '../scene/pieceCues';
export * from './settings';
export { CUE_PARAMS } from '../piece/cueParams';
export { VOICES } from './voices/registry';
export type { Voice } from './voices/voice';
