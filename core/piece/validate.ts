import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { inEnglish } from '../basics/i18n/english';
import { meantKey, misspelling } from './meantKey';
import type { FieldPath, Problem, Reading } from './problems';

const MAX_QUOTED = 40;
const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function nearest(name: string, known: readonly string[]): string {
  return closest(name.slice(0, MAX_QUOTED), known);
}

function oneOf(options: readonly unknown[]): string {
  const listed = options.map((option) => JSON.stringify(option)).join(', ');
  return options.length === 1 ? listed : `one of ${listed}`;
}

/** What was expected, for the fields that do not say it themselves. */
function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  const counted = issue.origin === 'string' ? 'characters' : 'entries';
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected];
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return Array.isArray(issue.options) ? oneOf(issue.options) : undefined;
    case 'too_big':
      return `at most ${issue.maximum} ${counted}`;
    case 'too_small':
      return issue.minimum === 1 ? 'something in it' : `at least ${issue.minimum} ${counted}`;
    default:
      return undefined;
  }
}

function describeFound(value: unknown): string {
  if (value === undefined) return 'but it is missing';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return `found ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}`;
}

function toProblem(document: unknown, issue: z.core.$ZodIssue): Problem {
  let found = document;
  // A shorthand such as `"exit": "fade"` ends before its path does.
  for (const step of issue.path) if (found && typeof found === 'object') found = Reflect.get(found, step);
  // What is wrong may be a key or a count, and not the value.
  if (issue.code === 'custom') found = issue.params?.found ?? found;
  const options = 'options' in issue ? issue.options : 'values' in issue ? issue.values : undefined;
  const words = (options ?? []).filter((option) => typeof option === 'string');
  const guess = typeof found === 'string' && words.length > 0 ? nearest(found, words) : undefined;
  const hint = guess && distance(guess, String(found).toLowerCase()) <= 2 ? `; did you mean "${guess}"?` : '';
  return { path: issue.path, message: `expected ${issue.message}, ${describeFound(found)}${hint}` };
}

function keysOf(schema?: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema && 'innerType' in schema._zod.def ? keysOf(schema._zod.def.innerType as z.core.$ZodType) : [];
}

/** A parameter may have strayed out of `params`, and a key of `outer`, the object round them, into it. */
function unknownKey(key: string, schema: z.ZodObject, path: FieldPath, outer?: z.ZodObject): Problem {
  const places = [
    { at: path, known: keysOf(schema) },
    { at: [...path, 'params'], known: keysOf(schema.shape.params) },
    { at: path.slice(0, -1), known: keysOf(outer) },
  ];
  const place = places.find(({ known }) => known.includes(key)) ?? places.find(({ known }) => meantKey(key, known));
  if (place) return misspelling([...path, key], [...place.at, meantKey(key, place.known)!], inEnglish);
  const message = `unknown key, kept but unused; did you mean "${nearest(key, keysOf(schema))}"?`;
  return { path: [...path, key], message };
}

function* unknownKeys(
  schema: z.core.$ZodType,
  value: unknown,
  path: FieldPath,
  outer?: z.ZodObject,
): Generator<Problem> {
  if (!value || typeof value !== 'object') return;
  const { def } = schema._zod;
  const entries = Object.entries(value);
  if ('innerType' in def) {
    yield* unknownKeys(def.innerType as z.core.$ZodType, value, path, outer);
  } else if (schema instanceof z.ZodLazy) {
    yield* unknownKeys(schema._zod.innerType, value, path, outer);
  } else if (schema instanceof z.ZodPipe) {
    yield* unknownKeys(schema.out, value, path);
  } else if (schema instanceof z.ZodArray) {
    for (const [index, item] of entries) yield* unknownKeys(schema.element, item, [...path, Number(index)]);
  } else if (schema instanceof z.ZodRecord) {
    for (const [key, item] of entries) yield* unknownKeys(schema.valueType, item, [...path, key]);
  } else if (schema instanceof z.ZodUnion) {
    const tag = 'discriminator' in def ? String(def.discriminator) : undefined;
    const option = schema.options.find((candidate) =>
      tag
        ? z.safeParse((candidate as z.ZodObject).shape[tag], Reflect.get(value, tag)).success
        : z.safeParse(candidate, value).success,
    );
    if (option) yield* unknownKeys(option, value, path);
  } else if (schema instanceof z.ZodObject) {
    for (const [key, item] of entries) {
      if (!Object.hasOwn(schema.shape, key)) yield unknownKey(key, schema, path, outer);
      else yield* unknownKeys(schema.shape[key], item, [...path, key], key === 'params' ? schema : undefined);
    }
  }
}

/** Checks a document and fills in its defaults. Wrong values are errors; unknown keys are warnings. */
export function validate<Value>(schema: z.ZodType<Value>, document: unknown): Reading<Value> {
  const result = schema.safeParse(document, { error: expectation, jitless: true });
  if (result.success) return { ok: true, value: result.data, warnings: [...unknownKeys(schema, result.data, [])] };
  const problems = result.error.issues.map((issue) => toProblem(document, issue));
  // One value can fail several checks that share their wording.
  return { ok: false, errors: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()] };
}
