import { createScanner, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import type { FieldPath } from '../problems';

/** A value of a JSON file, with the comments that were written about it and about its parts. */
export interface Commented {
  readonly value: unknown;
  /** Its name in an object, or its index in a list. */
  readonly key?: string | number;
  readonly parts: Commented[];
  /** Comments above it that a blank line sets apart, as a heading is. They outlive it. */
  readonly apart: string[];
  readonly before: string[];
  /** On the line that it ends on. */
  readonly after: string[];
  /** On the line of its opening bracket. */
  readonly opening: string[];
  /** On lines of their own, below its last part. */
  readonly closing: string[];
}

export interface Comments {
  /** A list of one: the file's value, so that comments below it have a place. */
  readonly file: Commented;
  /** Shots, beats, tracks, cues and markers by id, since they are the same wherever they are moved to. */
  readonly items: ReadonlyMap<string, Commented>;
}

const ITEM_LISTS = ['shots', 'shots.beats', 'tracks', 'cues', 'markers'];

/** Whether the path is that of a list whose entries have ids. */
export function listsItems(path: FieldPath): boolean {
  const names = path.filter((step) => typeof step === 'string');
  return path.at(-1) === names.at(-1) && ITEM_LISTS.includes(names.join('.'));
}

interface Comment {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

function scanComments(text: string): Comment[] {
  const [scanner, comments] = [createScanner(text), [] as Comment[]];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    if (text[start] === '/') comments.push({ text: text.slice(start, end).trimEnd(), start, end });
  }
  return comments;
}

const blank = (value: unknown, key?: string | number): Commented => ({
  value,
  key,
  parts: [],
  apart: [],
  before: [],
  after: [],
  opening: [],
  closing: [],
});

/**
 * Finds what each comment of a valid file is about: what ends on its line, or else what follows it.
 * `read` is the file as it was interpreted, with its ids filled in. Undefined if there are no comments.
 */
export function readComments(file: string | Uint8Array, read: unknown): Comments | undefined {
  const typed = typeof file === 'string' ? file : new TextDecoder().decode(file);
  const text = typed.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const comments = scanComments(text);
  if (!comments.length) return undefined;
  const items = new Map<string, Commented>();
  let next = 0;

  function takeUpTo(end: number): Comment[] {
    const first = next;
    while (next < comments.length && comments[next].start < end) next++;
    return comments.slice(first, next);
  }

  /** Shares out the comments between two tokens, of which the second begins `following` or ends `holder`. */
  function share(from: number, to: number, holder: Commented, following?: Commented): void {
    const [gap, previous] = [takeUpTo(to), holder.parts.at(-1)];
    const onOneLine = (start: number, end: number): boolean => !text.slice(start, end).includes('\n');
    let [position, isPastComma, isOnLine] = [from, !previous, from > 0];
    for (const [index, comment] of gap.entries()) {
      isPastComma ||= text.slice(position, comment.start).includes(',');
      isOnLine &&= onOneLine(position, comment.start);
      position = comment.end;
      const leadsIn = following && isPastComma && onOneLine(comment.end, to);
      if (isOnLine && !leadsIn) (previous?.after ?? holder.opening).push(comment.text);
      else if (!following) holder.closing.push(comment.text);
      else {
        following.before.push(comment.text);
        if (/\n\s*\n/.test(text.slice(comment.end, gap[index + 1]?.start ?? to)))
          following.apart.push(...following.before.splice(0));
      }
    }
  }

  function readParts(holder: Commented, nodes: Node[], [from, to]: number[], meant: unknown, path: FieldPath): void {
    for (const [index, node] of nodes.entries()) {
      const [name, value] = node.type === 'property' ? node.children! : [undefined, node];
      const key: string | number = name?.value ?? index;
      const part = blank(Reflect.get(holder.value as object, key), key);
      const partMeant = Reflect.get(Object(meant), key);
      share(from, node.offset, holder, part);
      part.before.push(...takeUpTo(value.offset).map((comment) => comment.text));
      from = value.offset + value.length;
      const first = next;
      if (value.children) readParts(part, value.children, [value.offset + 1, from - 1], partMeant, [...path, key]);
      // Parts with no comment among them need never be matched, and a path may have thousands.
      if (next === first) part.parts.length = 0;
      if (!name && listsItems(path) && partMeant?.id) items.set(partMeant.id, part);
      holder.parts.push(part);
    }
    share(from, to, holder);
  }

  const tree = parseTree(text, [], { allowTrailingComma: true })!;
  const whole = blank([getNodeValue(tree)]);
  readParts(whole, [tree], [0, text.length], [read], []);
  return { file: whole, items };
}
