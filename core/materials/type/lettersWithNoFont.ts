import type { Translate } from '../../basics/i18n/english';

const PROBE_PIXELS = 32;
/** No font may give this a letter, so it shows what is drawn in place of one. */
const NO_LETTER = '\u{10FFFF}';
const UNSEEN = /[\p{Z}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;
const MOST_NAMED = 12;

let probe: OffscreenCanvasRenderingContext2D | undefined;

/** The letters of a text that would be drawn as empty boxes in some CSS families, after every fallback. Runs in the page. */
export function lettersWithNoFont(text: string, families: string): string[] {
  const side = 2 * PROBE_PIXELS;
  const context = (probe ??= new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!);
  context.font = `${PROBE_PIXELS}px ${families}`;
  const inkOf = (letter: string): { size: string; left: number; top: number } => {
    const box = context.measureText(letter);
    const [left, top] = [box.actualBoundingBoxLeft, box.actualBoundingBoxAscent];
    return { size: `${left + box.actualBoundingBoxRight} ${top + box.actualBoundingBoxDescent}`, left, top };
  };
  const pixelsOf = (letter: string): string => {
    const { left, top } = inkOf(letter);
    context.clearRect(0, 0, side, side);
    context.fillText(letter, Math.round(left), Math.round(top));
    return context.getImageData(0, 0, side, side).data.join();
  };
  const { size } = inkOf(NO_LETTER);
  return [...new Set(text.normalize())].filter(
    (letter) => !UNSEEN.test(letter) && inkOf(letter).size === size && pixelsOf(letter) === pixelsOf(NO_LETTER),
  );
}

/** Gives the first code point too, since whatever shows the message may lack the letters as well. */
export function noFontHas(letters: readonly string[], t: Translate): string {
  return t('no font on this machine has the letters "{letters}" ({code})', {
    letters: letters.slice(0, MOST_NAMED).join('') + (letters.length > MOST_NAMED ? '…' : ''),
    code: `U+${letters[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`,
  });
}
