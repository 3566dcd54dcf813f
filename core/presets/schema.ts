import { z } from 'zod';
import { PAPER_NAMES } from '../paper/kinds';
import { nameField, openObject } from '../params/fields';
import { curveSchema } from '../params/schema';
import type { Reading } from '../piece/problems';
import { readJson } from '../piece/readJson';
import { beatSchema, paletteSchema } from '../piece/schema';
import { validate } from '../piece/validate';

const heading = { version: z.literal(1), name: nameField.min(1), note: nameField.default('') };

export const presetSchema = z.discriminatedUnion('kind', [
  openObject({ ...heading, kind: z.literal('beat'), beat: beatSchema }),
  openObject({ ...heading, kind: z.literal('palette'), palette: paletteSchema }),
  openObject({ ...heading, kind: z.literal('paper'), paper: z.enum(PAPER_NAMES) }),
  openObject({ ...heading, kind: z.literal('curve'), curve: curveSchema }),
]);

export type Preset = Readonly<z.output<typeof presetSchema>>;

/** Reads a preset file, as leniently as a piece. Never throws. */
export function readPreset(file: string | Uint8Array): Reading<Preset> {
  return readJson(file, (document) => validate(presetSchema, document));
}
