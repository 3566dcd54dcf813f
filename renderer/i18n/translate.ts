/** Translations by their English text. What has none is shown in English. */
const catalogue = new Map<string, string>();

/** The text for a label. `{name}` in it is filled from `values`, which are never translated. */
export function t(english: string, values?: Readonly<Record<string, string | number>>): string {
  const text = catalogue.get(english) ?? english;
  return values ? text.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : text;
}
