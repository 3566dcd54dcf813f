/** Gives the text for a label. `{name}` in it is filled from `values`, which are never translated. */
export type Translate = (english: string, values?: Readonly<Record<string, string | number>>) => string;

export const inEnglish: Translate = (text, values) =>
  values ? text.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : text;
