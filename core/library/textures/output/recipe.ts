import { z } from 'zod';
import { openObject, wholeField } from '../../../basics/params/fields';
import { isPng } from '../../../materials/sources/pictures/pngChunks';
import { type Reading, refusal } from '../../../piece/problems';
import { readJson } from '../../../piece/readJson';
import { validate } from '../../../piece/validate';
import { withoutUnknownKeys } from '../../../piece/withoutUnknownKeys';
import { MAX_TEXTURE_SIDE } from '../drawTexture';
import { textureSchema, type TextureSettings } from '../settings';
import type { TextureSize } from './cuttingOf';
import { findPngText, withPngText } from './pngText';

const PNG_KEYWORD = 'moyun:texture';
const NAMESPACE = 'urn:moyun:texture';
/** Editors may rename the prefix, move the namespace or escape the quotes. */
const SVG_RECIPE = /<(?:[\w.-]{1,40}:)?moyun-texture\b[^<>]*>([^<]*)</;
const ENTITIES: Record<string, string> = { quot: '"', '#34': '"', '#x22': '"', '#10': '\n', '#13': '\r' };
const NO_RECIPE = 'this picture holds no texture settings; only a PNG or an SVG that Moyun exported as a texture does';

/** What an exported file remembers: enough to make it again. */
export interface TextureRecipe extends TextureSize {
  readonly texture: TextureSettings;
}

const side = wholeField(1, MAX_TEXTURE_SIDE);
const recipeSchema = openObject({
  version: z.literal(1),
  texture: textureSchema,
  width: side,
  height: side,
  refit: z.boolean().optional(),
});

/** JSON in plain ASCII with no markup, which both formats hold as it is. */
function recipeText({ texture, width, height, refit = false }: TextureRecipe): string {
  const recipe = withoutUnknownKeys(recipeSchema, {
    version: 1,
    texture,
    width,
    height,
    ...(width !== height && { refit }),
  });
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(recipe).replace(/[^ -~]|[<>&]/g, escaped);
}

export function pngWithRecipe(png: Uint8Array, recipe: TextureRecipe): Uint8Array<ArrayBuffer> {
  return withPngText(png, PNG_KEYWORD, recipeText(recipe));
}

export function svgRecipe(recipe: TextureRecipe): string {
  return `<moyun-texture xmlns="${NAMESPACE}">${recipeText(recipe)}</moyun-texture>`;
}

function findSvgText(file: Uint8Array): string | undefined {
  const text = SVG_RECIPE.exec(new TextDecoder().decode(file))?.[1];
  return text?.replace(/&(#?\w+);/g, (entity, name: string) =>
    Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity,
  );
}

/** Restores the seed, the settings and the size from a PNG or an SVG. Never throws. */
export function readTexturePicture(file: Uint8Array): Reading<TextureRecipe> {
  const text = isPng(file) ? findPngText(file, PNG_KEYWORD) : findSvgText(file);
  const reading = text ? readJson(text, (document) => validate(recipeSchema, document)) : refusal(NO_RECIPE);
  if (!reading.ok) return reading;
  // A picture that is not square, and does not say, was refitted.
  const { width, height, refit = width !== height } = reading.value;
  return { ...reading, value: { ...reading.value, refit } };
}
