import { safeName } from './safeName';

export const NAME_FIELDS = {
  title: 'The title of the piece',
  file: 'The name of the piece’s file',
  layout: 'The layout’s name, or the shape of the main frame',
  size: 'Pixels, such as 1920x1080',
  format: 'The format, such as mp4 or x264',
  pass: 'The pass or the stem; nothing for the picture',
  quality: 'The quality, in formats that have one',
  seed: 'The seed',
} as const;
export type NameField = keyof typeof NAME_FIELDS;
export type NameValues = Readonly<Record<NameField, string>>;

const SLOT = /\{([^{}]*)\}/g;
const SLOT_WITH_SEPARATOR = /([ _.-]?)\{([^{}]*)\}/g;
const MAX_DEPTH = 5;

const isField = (name: string): name is NameField => Object.hasOwn(NAME_FIELDS, name);

/** The first slot of a pattern that stands for nothing, such as `{titel}`. */
export function unknownSlot(pattern: string): string | undefined {
  return [...pattern.matchAll(SLOT)].find(([, name]) => !isField(name))?.[0];
}

/** A slot with nothing to say takes a separator along. */
function fillPart(part: string, values: NameValues): string {
  const filled = part.replace(SLOT_WITH_SEPARATOR, (slot, separator: string, name: string) =>
    isField(name) ? values[name] && separator + values[name] : slot,
  );
  const [, first = ''] = /^\{(\w+)\}/.exec(part) ?? [];
  return safeName(isField(first) && !values[first] ? filled.replace(/^[_-]/, '') : filled);
}

/** A relative path with no extension. Only the pattern's own slashes make folders, and none leads upwards. */
export function fillPattern(pattern: string, values: NameValues): string {
  const parts = pattern.split(/[/\\]/).map((part) => fillPart(part, values));
  const name = parts.pop() || safeName(values.title) || 'Untitled';
  return [...parts.filter(Boolean).slice(0, MAX_DEPTH), name].join('/');
}
