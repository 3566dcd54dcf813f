import { z } from 'zod';
import { nameField, openObject } from '../../basics/params/fields';
import { curveSchema } from '../../basics/params/schema';
import { textureSchema } from '../../library/textures/settings';
import { PAPER_NAMES } from '../../piece/papers';
import { type Reading, refusal } from '../../piece/problems';
import { readJson } from '../../piece/readJson';
import { beatSchema, paletteSchema } from '../../piece/schema';
import { cueSchema } from '../../piece/soundSchema';
import { validate } from '../../piece/validate';
import { MAX_PRESET_BYTES } from './limits';

const heading = { version: z.literal(1), name: nameField.trim().min(1), note: nameField.default('') };

export const presetSchema = z.discriminatedUnion('kind', [
  openObject({ ...heading, kind: z.literal('beat'), beat: beatSchema, texture: textureSchema.optional() }),
  openObject({ ...heading, kind: z.literal('palette'), palette: paletteSchema }),
  openObject({ ...heading, kind: z.literal('paper'), paper: z.enum(PAPER_NAMES) }),
  openObject({ ...heading, kind: z.literal('texture'), texture: textureSchema }),
  openObject({ ...heading, kind: z.literal('curve'), curve: curveSchema }),
  openObject({ ...heading, kind: z.literal('sound'), cue: cueSchema }),
]);

export type Preset = Readonly<z.output<typeof presetSchema>>;

type WithoutHeading<Kind> = Kind extends unknown ? Omit<Kind, keyof typeof heading> : never;

/** What a preset holds, without its name and note. */
export type PresetContent = WithoutHeading<Preset>;

/** Reads a preset file, as leniently as a piece. Never throws. */
export function readPreset(file: string | Uint8Array): Reading<Preset> {
  if (file.length > MAX_PRESET_BYTES) return refusal(`the file is over the limit of ${MAX_PRESET_BYTES / 1e6} MB`);
  return readJson(file, (document) => {
    if (!document || typeof document !== 'object' || Array.isArray(document))
      return refusal('expected a preset: an object with "version", "kind" and "name"');
    return 'shots' in document ? refusal('this is a piece, not a preset') : validate(presetSchema, document);
  });
}

export function writePreset(preset: Preset): string {
  return `${JSON.stringify(preset, null, 2)}\n`;
}
