import { inEnglish, type Translate } from './english';

type Catalogue = Readonly<Record<string, string>>;

const FILES = import.meta.glob<Catalogue>('../../../assets/translations/zh-CN/*.json', {
  eager: true,
  import: 'default',
});
const CHINESE = new Map(Object.values(FILES).flatMap((file) => Object.entries(file)));

export type Language = 'en' | 'zh-CN';

/** The language to show, given the system's tag, such as `zh-Hans-SG`. */
export function languageFor(tag: string): Language {
  return /^zh\b/i.test(tag) ? 'zh-CN' : 'en';
}

/** Translations are found by their English text. What has none is shown in English. */
export function translator(language: Language): Translate {
  return (english, values) => inEnglish((language === 'zh-CN' && CHINESE.get(english)) || english, values);
}
