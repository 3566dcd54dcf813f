// Craft textures. Whatever paints needs an OffscreenCanvas, in a page or a worker; the rest runs anywhere.
export { harmonise } from '../library/textures/colour/harmony';
export { CRAFT_PALETTE_NAMES, CRAFT_PALETTES, MAX_OWN_COLOURS } from '../library/textures/colour/palettes';
export type { Drawing, Size } from '../library/textures/drawing/Drawing';
export * from '../library/textures/drawTexture';
export { wanderingPath } from '../materials/brush/Walker';
export * from '../library/textures/output/files';
export * from '../library/textures/output/normals';
export * from '../library/textures/output/paintTexture';
export * from '../library/textures/output/pngText';
export { readTexturePicture } from '../library/textures/output/recipe';
export * from '../library/textures/registry';
export * from '../library/textures/settings';
