import bidiFactory from 'bidi-js';

const bidi = bidiFactory();
const GRAPHEMES = new Intl.Segmenter();
/** The library reads one code unit at a time, so a character of two is replaced by one that behaves as it does. */
const STAND_INS: Record<string, string | undefined> = { L: 'a', R: 'א', AL: 'ا', EN: '0', AN: '٠' };

export interface DirectedText {
  readonly text: string;
  readonly isRightToLeft: boolean;
}

const graphemesOf = (text: string): string[] => Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

function standIn([first]: string): string {
  return first.length === 1 ? first : (STAND_INS[bidi.getBidiCharTypeName(first)] ?? '*');
}

/** By the first letter that has a direction. Undefined if none has. */
function runsRightToLeft(text: string): boolean | undefined {
  const letters = Array.from(text, standIn).join('');
  const [alone, beforeHebrew] = ['', 'א'].map(
    (end) => bidi.getEmbeddingLevels(`${letters}*${end}`).paragraphs[0].level,
  );
  return alone === beforeHebrew ? alone === 1 : undefined;
}

/** Each paragraph has its own direction. One with no letters, such as a date, takes that of the words above it. */
export function withDirections(paragraphs: readonly string[]): DirectedText[] {
  const own = paragraphs.map(runsRightToLeft);
  let isRightToLeft = own.find((each) => each !== undefined) ?? false;
  return paragraphs.map((text, index) => ({ text, isRightToLeft: (isRightToLeft = own[index] ?? isRightToLeft) }));
}

/** The graphemes of one line as they stand from left to right, each with the direction of the run that it is in. */
export function inVisualOrder({ text, isRightToLeft }: DirectedText): DirectedText[] {
  const graphemes = graphemesOf(text);
  const letters = graphemes.map(standIn).join('');
  const embedding = bidi.getEmbeddingLevels(letters, isRightToLeft ? 'rtl' : 'ltr');
  return bidi
    .getReorderedIndices(letters, embedding)
    .map((index) => ({ text: graphemes[index], isRightToLeft: embedding.levels[index] % 2 === 1 }));
}
