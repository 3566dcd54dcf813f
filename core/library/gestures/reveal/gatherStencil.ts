import { LRUCache } from 'lru-cache';
import type { Values } from '../../../basics/params/spec';
import type { Sources } from '../../../basics/Sources';
import { decodeShape } from '../../../materials/sources/decodeShape';
import { pictureStencil } from '../../../materials/sources/pictureStencil';
import type { Stencil } from '../../../materials/sources/stencil';
import { cssFamily, withFontFile } from '../../../materials/type/fonts';
import { textStencil } from '../../../materials/type/textStencil';
import type { Ask, Gathering } from '../../../scene/gathering';
import type { RevealSpecs } from './params';

type Size = Pick<Stencil, 'width' | 'height'>;

/** Enough to tell the proportions of what takes ink in a picture. */
const MEASURING_PIXELS = 256;

/** Every bake loads afresh, coarse and full, and a dragged control makes many. */
const recent = new LRUCache<string, Promise<Stencil>>({ max: 2 });

function stencilOf(
  files: string[],
  inputs: unknown,
  make: (sources: Sources) => Promise<Stencil>,
): Gathering<Size, Stencil>['baked'] {
  function load(sources: Sources): Promise<Stencil> {
    const key = JSON.stringify([sources.keyOf(...files), inputs]);
    if (!recent.has(key)) recent.set(key, make(sources));
    return recent.get(key)!;
  }
  return { files, load };
}

/** The user's picture and its proportions, or else their text. Nothing if there is neither. */
export function gatherStencil(params: Values<RevealSpecs>, ask: Ask): Gathering<Size, Stencil> {
  const { source, takesInk, text, font, fontFile, weight, tracking, leading, setting } = params;
  if (source) {
    const live = ask.file(source, `size of ${takesInk}`, async (sources) => {
      const { width, height } = await decodeShape(sources, source, MEASURING_PIXELS, takesInk);
      return { width, height };
    });
    return { live, baked: stencilOf([source], takesInk, (sources) => pictureStencil(sources, source, takesInk)) };
  }
  if (!text.trim()) return {};
  const lettering = { text, tracking, leading, setting };
  const setIn = (family: string): Stencil => textStencil(lettering, family, weight);
  const make = async (sources: Sources): Promise<Stencil> =>
    fontFile ? withFontFile(sources, fontFile, setIn) : setIn(cssFamily(font));
  return { baked: stencilOf(fontFile ? [fontFile] : [], [lettering, font, weight], make) };
}
