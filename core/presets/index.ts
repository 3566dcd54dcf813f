export * from './applyPreset';
export * from './builtIn';
export * from './capturePreset';
export { MAX_PRESET_BYTES, type Preset, type PresetContent, readPreset, writePreset } from './schema';
