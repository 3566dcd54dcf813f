import { languageFor, translator } from '@moyun/core';

export const LANGUAGE = languageFor(navigator.language);
export const t = translator(LANGUAGE);
