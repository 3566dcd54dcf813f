import type { FieldPath } from '../problems';
import { matchParts } from './matchParts';
import { type Commented, type Comments, listsItems } from './readComments';

type Entry = [key: string | number, value: unknown];

const INDENT = '  ';

const inLine = (comments: readonly string[] = []): string => comments.map((comment) => ` ${comment}`).join('');
const asHeading = (comments: readonly string[] = []): string[] => (comments.length ? [...comments, ''] : []);

/** The text of a JSON file with each comment beside what it was about. A comment goes only with a thing that has gone. */
export function writeComments(document: object, { file, items }: Comments): string {
  /** The lines inside a list or an object, not yet indented. A block comment counts as one, and is left as typed. */
  function linesOf(entries: Entry[], older: Commented | undefined, path: FieldPath): string[] {
    const matches = listsItems(path)
      ? entries.map(([, value]) => items.get(Object(value).id))
      : older
        ? matchParts(older, entries)
        : [];
    // A heading stays in its list: above the thing that it was above, or else above the next that is still there.
    const [headings, kept] = [new Map<Commented, string[]>(), new Set(matches)];
    let waiting: string[] = [];
    const strays: string[] = [];
    for (const part of older?.parts ?? []) {
      waiting.push(...part.apart);
      if (kept.has(part)) {
        headings.set(part, waiting);
        waiting = [];
      } else if (typeof part.key === 'string' && typeof part.value !== 'object') {
        // A field that is back at its default is no longer written, but has not gone.
        strays.push(...part.before, ...part.after);
      }
    }
    const lines = entries.flatMap(([key, value], index) => {
      const part = matches[index];
      const own = valueLines(value, part, [...path, key]);
      if (typeof key === 'string') own[0] = `${JSON.stringify(key)}: ${own[0]}`;
      own[own.length - 1] += (index < entries.length - 1 ? ',' : '') + inLine(part?.after);
      return [...asHeading(part && headings.get(part)), ...(part?.before ?? []), ...own];
    });
    return [...lines, ...waiting, ...strays, ...(older?.closing ?? [])];
  }

  function valueLines(value: unknown, older: Commented | undefined, path: FieldPath): string[] {
    if (typeof value !== 'object' || value === null) return [JSON.stringify(value)];
    const isList = Array.isArray(value);
    const [open, close] = isList ? '[]' : '{}';
    const lines = linesOf(isList ? [...value.entries()] : Object.entries(value), older, path);
    const opening = inLine(older?.opening);
    const isPlain = !opening && lines.every((line) => /^[-+\d.e]+,?$/.test(line));
    if (isPlain) return [open + lines.join(' ') + close];
    return [open + opening, ...lines.map((line) => line && INDENT + line), close];
  }

  return `${linesOf([[0, JSON.parse(JSON.stringify(document))]], file, []).join('\n')}\n`;
}
