import { z } from 'zod';
import { HEX_COLOUR, normaliseHex } from '../../basics/colour/srgb';
import { openObject, seedField } from '../../basics/params/fields';
import { settingsSchema } from '../../basics/params/schema';
import type { ParamSpecs, Values } from '../../basics/params/spec';
import { CRAFT_PALETTE_NAMES, MAX_OWN_COLOURS, type TexturePalette } from './colour/palettes';
import { findTexture, TEXTURES } from './registry';
import type { TextureKind } from './texture';

/** All that a texture is made from. With an aspect, it gives the same picture every time. */
export interface TextureSettings {
  readonly kind: string;
  readonly seed: number;
  readonly params: Values<ParamSpecs>;
  readonly palette: TexturePalette;
}

export type TextureFields = Pick<TextureSettings, 'kind'> & Partial<TextureSettings>;

const ownColours = z.array(z.string().regex(HEX_COLOUR).overwrite(normaliseHex)).min(1).max(MAX_OWN_COLOURS);
const paletteField = z.union([z.enum(CRAFT_PALETTE_NAMES), ownColours], {
  error: `a palette (${CRAFT_PALETTE_NAMES.join(', ')}) or a list of 1 to ${MAX_OWN_COLOURS} colours such as "#35507a"`,
});

function kindSchema({ name, description, params, palettes }: TextureKind): z.ZodObject {
  return openObject({
    kind: z.literal(name),
    seed: seedField.default(1),
    params: settingsSchema(params).prefault({}),
    palette: paletteField.default(palettes[0]).describe('A named palette, or your own colours.'),
  }).describe(description);
}

/** Only `kind` is required; reading fills in the rest. */
export const textureSchema = z.discriminatedUnion(
  'kind',
  TEXTURES.map(kindSchema) as [z.ZodObject],
) as unknown as z.ZodType<TextureSettings, TextureFields>;

/** Fills in the defaults. Throws at a wrong value. */
export function createTexture(fields: TextureFields): TextureSettings {
  return textureSchema.parse(fields, { jitless: true });
}

export function kindOf({ kind }: Pick<TextureSettings, 'kind'>): TextureKind {
  const found = findTexture(kind);
  if (!found) throw new Error(`There is no texture called "${kind}".`);
  return found;
}

export function tilesSeamlessly(settings: TextureSettings): boolean {
  return kindOf(settings).tiles(settings.params);
}
