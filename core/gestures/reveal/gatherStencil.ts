import { LRUCache } from 'lru-cache';
import type { Values } from '../../params/spec';
import { cssFamily, withFontFile } from '../../sources/fonts';
import type { Sources } from '../../sources/Sources';
import type { RevealSpecs } from './params';
import { pictureStencil } from './pictureStencil';
import type { Stencil } from './stencil';
import { textStencil } from './textStencil';

/** Every bake gathers afresh, coarse and full, and a dragged control makes many. */
const recent = new LRUCache<string, Promise<Stencil>>({ max: 2 });

/** The user's picture, or else their text. Nothing if there is neither. */
export async function gatherStencil(params: Values<RevealSpecs>, sources: Sources): Promise<Stencil | undefined> {
  const { source, takesInk, text, font, fontFile, weight, tracking, leading, setting } = params;
  if (!source && !text.trim()) return undefined;
  const lettering = { text, tracking, leading, setting };
  const make = async (): Promise<Stencil> => {
    if (source) return pictureStencil(sources, source, takesInk);
    const setIn = (family: string): Stencil => textStencil(lettering, family, weight);
    return fontFile ? withFontFile(sources, fontFile, setIn) : setIn(cssFamily(font));
  };
  const key = JSON.stringify([sources.id, source ? [source, takesInk] : [lettering, font, fontFile, weight]]);
  if (!recent.has(key)) recent.set(key, make());
  return recent.get(key);
}
