import { z } from 'zod';
import { MAX_PRESET_BYTES } from '../presets/limits';
import type { Preset } from '../presets/schema';
import { bytes, handle, label, type Services } from './services';

const presetText = z.string().max(MAX_PRESET_BYTES);

export const PRESET_ARGUMENTS = {
  listPresets: z.tuple([]),
  savePreset: z.tuple([presetText, handle.nullable()]),
  deletePreset: z.tuple([handle]),
  importPreset: z.tuple([z.object({ name: label, bytes }).nullable()]),
  exportPreset: z.tuple([presetText]),
};

/** A file in the user's library. Its id is its name. */
export interface UserPreset {
  readonly id: string;
  readonly preset: Preset;
}

export interface PresetLibrary {
  /** For display. */
  readonly folder: string;
  readonly presets: readonly UserPreset[];
  /** What is wrong with each file that could not be read. */
  readonly broken: readonly string[];
}

export type PresetServices = Services<
  typeof PRESET_ARGUMENTS,
  {
    listPresets: PresetLibrary;
    /** Adds a preset, in place of the one named if there is one. */
    savePreset: void;
    /** Gives the text of its file, which `savePreset` puts back as it was. */
    deletePreset: string;
    /** Takes a dropped file, or with null asks for one. */
    importPreset: { readonly name: string; readonly warnings: readonly string[] } | null;
    /** Asks where. Gives the path, for display. */
    exportPreset: string | null;
  }
>;
