// What `moyun/textures` gives.
import '../../library';

export { drawTexture } from '../../library/textures/drawTexture';
export { texturePng, textureSvg } from '../../library/textures/output/files';
export { paintTexture } from '../../library/textures/output/paintTexture';
export { createTexture, type TextureSettings } from '../../library/textures/settings';
