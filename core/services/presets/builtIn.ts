import { type Preset, presetSchema } from './schema';

const FILES = import.meta.glob<unknown>('../../../assets/presets/*/*.json', { eager: true, import: 'default' });

/** The presets that ship with Moyun, each named by its place under `assets/presets`, such as `stroke/open-enso`. */
export const PRESETS: readonly (Preset & { readonly id: string })[] = Object.entries(FILES).map(([path, file]) => ({
  ...presetSchema.parse(file, { jitless: true }),
  id: path.replace(/^.*\/presets\/|\.json$/g, ''),
}));
