import { fillPattern, type NameValues } from './namePattern';
import { nameKey, safeName, withinBytes } from './safeName';

export interface Nameless {
  readonly pattern: string;
  readonly values: NameValues;
  /** With its dot. Empty for a folder. */
  readonly extension: string;
}

const MAX_SUFFIX_BYTES = 40;

/** What is added, in this order, to names that the pattern leaves alike. */
const DISTINCTIONS: readonly ((file: Nameless) => string)[] = [
  ({ values }) => values.file,
  ({ values }) => values.layout,
  ({ values }) => values.pass,
  ({ values }) => `seed${values.seed}`,
  ({ values, extension }) => (extension === `.${values.format}` ? '' : values.format),
  ({ values }) => values.quality,
  ({ values }) => values.size,
];

/** One relative path for each file. No two are the same on any disk. */
export function nameFiles(files: readonly Nameless[]): string[] {
  const drafts = files.map((file) => ({ ...file, base: fillPattern(file.pattern, file.values), suffix: '' }));
  type Draft = (typeof drafts)[number];
  const nameOf = ({ base, suffix, extension }: Draft, count = 1): string =>
    `${base}${safeName(withinBytes(suffix, MAX_SUFFIX_BYTES))}${count > 1 ? `-${count}` : ''}${extension}`;

  for (const distinction of DISTINCTIONS) {
    const groups = new Map<string, Draft[]>();
    for (const draft of drafts) {
      const key = nameKey(nameOf(draft));
      groups.set(key, [...(groups.get(key) ?? []), draft]);
    }
    for (const group of groups.values()) {
      if (new Set(group.map(distinction)).size < 2) continue;
      for (const draft of group) draft.suffix += distinction(draft) && `_${distinction(draft)}`;
    }
  }

  const taken = new Set<string>();
  return drafts.map((draft) => {
    let count = 1;
    while (taken.has(nameKey(nameOf(draft, count)))) count++;
    taken.add(nameKey(nameOf(draft, count)));
    return nameOf(draft, count);
  });
}
