import { gestureOf, type Piece, resolveParams, type Sources } from '@moyun/core';
import type { Setup } from '@moyun/core/bridge';
import { cssFamily, decodeShape, withFontFile } from '@moyun/core/picture';

const DRAWING_PIXELS = 256;
const SVG_TEXT = /<(\w+:)?(text|foreignObject)[\s>]/;

function graphicsName(): string {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = names ? String(gl!.getParameter(names.UNMASKED_RENDERER_WEBGL)) : 'none';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

/** The box of each letter tells the font that it came from, even where another stood in. */
function measureLetters(font: string, text: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = font;
  return [...new Set(text)].flatMap((letter) => {
    const box = context.measureText(letter);
    return [box.width, box.actualBoundingBoxRight, box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
  });
}

/** For each use of installed fonts: what is asked of them, and how it comes out. */
async function tryFonts(piece: Piece, sources: Sources, layout?: string): Promise<Map<string, string>> {
  const outcomes = new Map<string, string>();
  const tried = new Set<string>();
  for (const beat of piece.shots.flatMap(({ beats }) => beats).filter(({ muted }) => !muted)) {
    const values = resolveParams(gestureOf(beat).params, beat, 0, layout);
    const [source, text, font, fontFile] = ['source', 'text', 'font', 'fontFile'].map(
      (name) => `${values[name] ?? ''}`,
    );
    if (source && !tried.has(source)) {
      tried.add(source);
      const markup = await sources.bytes(source).then((bytes) => new TextDecoder().decode(bytes), String);
      if (!SVG_TEXT.test(markup)) continue;
      const shape = await decodeShape(sources, source, DRAWING_PIXELS).catch(() => undefined);
      outcomes.set(markup, String(shape?.coverage));
    } else if (!source && text.trim()) {
      const measureIn = (family: string): number[] => measureLetters(`${values.weight} 200px ${family}, serif`, text);
      const boxes = fontFile
        ? await withFontFile(sources, fontFile, measureIn).catch(() => measureIn(cssFamily(font)))
        : measureIn(cssFamily(font));
      outcomes.set(JSON.stringify([text, font, values.weight, Boolean(fontFile)]), String(boxes));
    }
  }
  return outcomes;
}

export async function describeSetup(piece: Piece, sources: Sources, layout?: string): Promise<Setup> {
  const outcomes = await tryFonts(piece, sources, layout);
  return {
    browser: /Chrome\/\d+/.exec(navigator.userAgent)?.[0] ?? '',
    graphics: graphicsName(),
    lettering: [...outcomes.keys()].join(),
    fonts: [...outcomes.values()].join(),
  };
}
