import { type ChoiceSpec, type Palette, pigmentNamed, TRADITIONAL_PIGMENTS } from '@moyun/core';
import { t } from '../i18n/translate';

/** The traditional names are shown in the studio's language. Any other is the user's own text. */
export function pigmentLabel(name: string, options: ChoiceSpec['options'] = {}): string {
  if (Object.hasOwn(options, name)) return t(options[name]);
  return Object.hasOwn(TRADITIONAL_PIGMENTS, name) ? t(name) : name;
}

/** Undefined for what has no one colour, such as clear water. */
export function pigmentColour(palette: Palette, name: string): string | undefined {
  return name === 'ink' || name === 'accent' ? palette[name] : pigmentNamed(palette, name)?.colour;
}
