import { distance } from 'fastest-levenshtein';
import type { Palette } from '../basics/colour/palette';
import { pigmentNamed, type Pigments, RESERVED_PIGMENTS } from '../basics/colour/pigments';
import type { Translate } from '../basics/i18n/english';
import type { ChoiceSpec } from '../basics/params/spec';
import { declarationOf } from './declarations';
import { meantKey } from './meantKey';
import { paramHolders } from './paramHolders';
import type { FieldPath, Problem } from './problems';
import type { Beat, Shot } from './schema';

type Stock = Pick<Palette, 'pigments'>;

/** A field of a beat that names one of the palette's pigments, whether or not the palette has it. */
export interface PigmentUse {
  readonly name: string;
  /** From the beat. */
  readonly field: FieldPath;
  readonly spec: ChoiceSpec;
}

/** A message lists no more of the names that would do. */
const MOST_LISTED = 12;
/** From this length on, a name is still recognised with two wrong letters. */
const LONG_NAME = 5;

const isNear = (typed: string, real: string): boolean =>
  real.length >= LONG_NAME && distance(typed.toLowerCase(), real.toLowerCase()) <= 2;

/** In a beat's parameters, its keys and its layouts. */
export function pigmentUses(beat: Beat): PigmentUse[] {
  const keyHolders = [
    { field: ['keys'], keys: beat.keys },
    ...Object.entries(beat.layoutKeys ?? {}).map(([layout, keys]) => ({ field: ['layoutKeys', layout], keys })),
  ];
  return Object.entries(declarationOf(beat).params).flatMap(([param, spec]) => {
    if (spec.kind !== 'choice' || !spec.takesPigments) return [];
    const use = (name: unknown, field: FieldPath): PigmentUse[] =>
      typeof name === 'string' && !Object.hasOwn(spec.options, name) ? [{ name, field, spec }] : [];
    return [
      ...paramHolders(beat).flatMap(({ field, params }) => use(params[param], [...field, param])),
      ...keyHolders.flatMap(({ field, keys }) =>
        (keys?.[param] ?? []).flatMap(({ value }, index) => use(value, [...field, param, index, 'value'])),
      ),
    ];
  });
}

/** Those of a palette's pigments that the beats of some shots take, if they take any. */
export function pigmentsUsedBy({ pigments }: Stock, shots: readonly Pick<Shot, 'beats'>[]): Pigments | undefined {
  if (!pigments) return undefined;
  const names = new Set(shots.flatMap(({ beats }) => beats.flatMap(pigmentUses)).map(({ name }) => name));
  const used = Object.entries(pigments).filter(([name]) => names.has(name));
  return used.length ? Object.fromEntries(used) : undefined;
}

/** The fields of a beat, which lies `at` some path, that name a pigment which is not there. */
export function* missingPigments(stock: Stock, beat: Beat, at: FieldPath, t: Translate): Generator<Problem> {
  for (const { name, field, spec } of pigmentUses(beat)) {
    if (pigmentNamed(stock, name)) continue;
    const names = [...Object.keys(spec.options), ...Object.keys(stock.pigments ?? {})];
    const listed = names.slice(0, MOST_LISTED).map((each) => `"${each}"`);
    const known = [...listed, ...(names.length > MOST_LISTED ? ['…'] : [])].join(', ');
    const isReserved = RESERVED_PIGMENTS.includes(name);
    const meant = isReserved ? undefined : (meantKey(name, names) ?? names.find((each) => isNear(name, each)));
    const message = isReserved
      ? t('this gesture cannot take "{name}" here; did you mean one of {known}?', { name, known })
      : meant
        ? t('there is no pigment "{name}"; did you mean "{meant}"?', { name, meant })
        : t('there is no pigment "{name}"; add it to the pigments, or did you mean one of {known}?', { name, known });
    yield { path: [...at, ...field], message, ...(meant && { meantValue: meant }) };
  }
}
