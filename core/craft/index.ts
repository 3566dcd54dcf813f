// Craft textures. Whatever paints needs an OffscreenCanvas, in a page or a worker; the rest runs anywhere.
export { type Harmony, harmonise } from './colour/harmony';
export { CRAFT_PALETTE_NAMES, CRAFT_PALETTES, MAX_OWN_COLOURS } from './colour/palettes';
export type { CraftPaletteName, TexturePalette } from './colour/palettes';
export type { Drawing, InkMap, Size } from './drawing/Drawing';
export * from './drawTexture';
export { wanderingPath } from './hand/Walker';
export * from './output/files';
export * from './output/normals';
export * from './output/paintTexture';
export * from './output/pngText';
export { readTexturePicture, type TextureRecipe } from './output/recipe';
export * from './output/textureTile';
export * from './registry';
export * from './settings';
export type { TextureKind } from './texture';
