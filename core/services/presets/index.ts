export * from './applyPreset';
export * from './builtIn';
export * from './capturePreset';
export * from './limits';
export { type Preset, type PresetContent, readPreset, writePreset } from './schema';
