import { type Language, type Translate, translator } from '@moyun/core';

/** The command line speaks English. A studio's host speaks the language of its page. */
export let t: Translate = translator('en');

export function setLanguage(language: Language): void {
  t = translator(language);
}
