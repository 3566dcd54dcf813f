import type { PaperResourceKind } from '../../engine/baking/requests';
import { bakeAsPaper } from './bakeAsPaper';
import { paperCut } from './paperCut';
import { textureSchema, type TextureSettings } from './settings';

declare module '../../piece/resourceTypes' {
  interface ResourceTypes {
    textures: TextureSettings;
  }
}

export const TEXTURE_RESOURCE: PaperResourceKind<TextureSettings> = {
  table: 'textures',
  label: 'Texture',
  limit: 200,
  schema: textureSchema,
  paperSpan: (texture) => paperCut(texture).span,
  bakePaper: bakeAsPaper,
};
