export * from './applyPreset';
export * from './builtIn';
export * from './capturePreset';
export * from './groupPresets';
export * from './limits';
export {
  type BeatPreset,
  type GroupPreset,
  groupSheet,
  type Preset,
  type PresetContent,
  readPreset,
  writePreset,
} from './schema';
