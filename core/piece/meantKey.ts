import { distance } from 'fastest-levenshtein';
import type { Translate } from '../basics/i18n/english';
import type { FieldPath, Problem } from './problems';

/** From this length on, a name is still recognised with two wrong letters. */
const LONG_NAME = 7;
/** Any short word is one letter from `x` or `id`. */
const SHORTEST_NAME = 3;

const bare = (key: string): string => key.normalize().toLowerCase().replace(/[\s_-]/g, '');
const sorted = (key: string): string => [...key].sort().join('');
const withoutDigits = (key: string): string => key.replace(/\d+/g, '#');

function isSlip(typed: string, real: string): boolean {
  if (typed === real) return true;
  // `bend5` is a joint that the tail no longer has, not a slip for `bend4`.
  if (real.length < SHORTEST_NAME || withoutDigits(typed) === withoutDigits(real)) return false;
  const forgivesTwo = real.length >= LONG_NAME || sorted(typed) === sorted(real);
  return Math.abs(typed.length - real.length) <= 2 && distance(typed, real) <= (forgivesTwo ? 2 : 1);
}

/** The known name that a key is a misspelling of. One that starts with a sign, such as `_size`, is the author's own. */
export function meantKey(key: string, known: readonly string[]): string | undefined {
  if (!/^\s*[\p{L}\p{N}]/u.test(key)) return undefined;
  const typed = bare(key);
  const away = (name: string): number => distance(typed, bare(name));
  return known.filter((name) => isSlip(typed, bare(name))).sort((a, b) => away(a) - away(b))[0];
}

/** The problem of a key that was meant for another field: one beside it, or one in or out of `params`. */
export function misspelling(path: FieldPath, meant: FieldPath, t: Translate): Problem {
  const names = { meant: String(meant.at(-1)) };
  const message =
    meant.length === path.length
      ? t('unknown key, kept but unused; did you mean "{meant}"?', names)
      : meant.length > path.length
        ? t('unused here; did you mean "{meant}" inside "params"?', names)
        : t('unused here; did you mean "{meant}" outside "params"?', names);
  return { path, meant, message };
}
