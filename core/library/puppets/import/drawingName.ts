import { stemOf } from './Drawing';

/** Before a separator, or between scripts that have none. */
const WORD_END = /[\s_.-]|(?<=\p{Script=Han})/u;

/** What some files have in common: `fish_fin.png` and `fish_tail.png` give "fish". It may be nothing. */
export function drawingName(fileNames: readonly string[]): string {
  const [first, ...others] = fileNames.map(stemOf);
  if (!others.length) return first;
  const words = first.split(WORD_END);
  const shared = others.reduce((count, other) => {
    const own = other.split(WORD_END);
    const differs = words.findIndex((word, index) => word !== own[index] || /^\d+$/.test(word));
    return differs < 0 ? count : Math.min(count, differs);
  }, words.length);
  return words
    .slice(0, shared)
    .join(' ')
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .trim();
}
