import svgpath from 'svgpath';
import { z } from 'zod';
import type { Curve } from '../time/curve';
import { VERB_NAMES } from '../time/easing';
import type { Key } from '../time/keys';
import { numberField, openObject, wholeField } from './fields';
import type { Keyed } from './resolve';
import { MAX_TEXT_LENGTH, type ParamSpec, type ParamSpecs, takesKeys, type Values } from './spec';

const MAX_KEYS = 10_000;
const MAX_KEY_SECONDS = 3600;
const MAX_PATH_POINTS = 20_000;
const MAX_PATH_DATA_LENGTH = 500_000;
const MAX_COORDINATE = 1e6;
const MAX_PRESSURE = 2;

const VERBS_TEXT = `a motion verb (${VERB_NAMES.join(', ')}), { "bezier": [x1, y1, x2, y2] }`;
const share = numberField(0, 1);
const swing = numberField(-4, 4);
const verbSchema = z.enum(VERB_NAMES);
const bezierSchema = openObject({ bezier: z.tuple([share, swing, share, swing]) });
const easeSchema = z.union([verbSchema, z.literal('hold'), bezierSchema], { error: `${VERBS_TEXT} or "hold"` });

function keyList(time: z.ZodNumber, value: z.ZodType): z.ZodType<readonly Key[]> {
  return z
    .array(openObject({ time, value, ease: easeSchema.optional() }))
    .max(MAX_KEYS)
    .overwrite((keys) => keys.toSorted((a, b) => a.time - b.time)) as z.ZodType<readonly Key[]>;
}

const curveKeys = keyList(share, share).refine((keys) => keys.length > 0, { error: 'at least one key' });

export const curveSchema = z.union([verbSchema, bezierSchema, openObject({ keys: curveKeys })], {
  error: `${VERBS_TEXT} or { "keys": [{ "time": 0, "value": 0 }, …] }`,
}) as z.ZodType<Curve>;

const coordinate = numberField(-MAX_COORDINATE, MAX_COORDINATE);
const points = z.array(z.tuple([coordinate, coordinate, numberField(0, MAX_PRESSURE).optional()])).max(MAX_PATH_POINTS);
const pathData = z
  .string()
  .max(MAX_PATH_DATA_LENGTH)
  .refine((data) => !(svgpath(data) as { err?: string }).err, { error: 'valid SVG path data' });
const pathSchema = z.union([pathData, points, z.array(points).max(MAX_PATH_POINTS)], {
  error: `SVG path data, a list of [x, y] or [x, y, pressure from 0 to ${MAX_PRESSURE}] points, or a list of such lists`,
});

function valueSchema(spec: ParamSpec): z.ZodType {
  switch (spec.kind) {
    case 'number':
      return spec.unit === 'count' ? wholeField(spec.min, spec.max) : numberField(spec.min, spec.max);
    case 'choice':
      if (!spec.takesPigments) return z.enum(Object.keys(spec.options));
      return z
        .string()
        .max(MAX_TEXT_LENGTH)
        .meta({ examples: Object.keys(spec.options) });
    case 'toggle':
      return z.boolean();
    case 'curve':
      return curveSchema;
    case 'path':
      return pathSchema;
    case 'text':
    case 'source':
    case 'beat':
    case 'resource':
      return z.string().max(MAX_TEXT_LENGTH);
  }
}

/** A parameter that many gestures share gets one field, which the JSON Schema then states once. */
function objectMaker(field: (spec: ParamSpec) => z.ZodType): (specs: ParamSpecs) => z.ZodType {
  const known = new WeakMap<ParamSpec, z.ZodType>();
  const described = (spec: ParamSpec): z.ZodType =>
    known.get(spec) ?? known.set(spec, field(spec).meta({ title: spec.label, description: spec.help })).get(spec)!;
  return (specs) =>
    openObject(Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, described(spec)])));
}

const keyTime = numberField(-MAX_KEY_SECONDS, MAX_KEY_SECONDS, 'seconds');
const noKeys = z.never({ error: 'no keys: only live numbers, choices and switches can change over time' });
const settingsOf = objectMaker((spec) => valueSchema(spec).default(spec.default));
const paramsOf = objectMaker((spec) => valueSchema(spec).optional());
const keysOf = objectMaker((spec) => (takesKeys(spec) ? keyList(keyTime, valueSchema(spec)) : noKeys).optional());

/** Settings that take no keys, with their defaults filled in. */
export function settingsSchema<Specs extends ParamSpecs>(specs: Specs): z.ZodType<Values<Specs>, object> {
  return settingsOf(specs) as z.ZodType<Values<Specs>, object>;
}

export interface KeyedShape extends z.ZodRawShape {
  params: z.ZodPrefault<z.ZodType<NonNullable<Keyed['params']>, object>>;
  layouts: z.ZodOptional<z.ZodType<Keyed['layouts']>>;
  keys: z.ZodOptional<z.ZodType<Keyed['keys']>>;
  layoutKeys: z.ZodOptional<z.ZodType<Keyed['layoutKeys']>>;
}

/** The `params`, `layouts`, `keys` and `layoutKeys` fields of whatever is declared by `specs`. */
export function keyedShape(specs: ParamSpecs): KeyedShape {
  const [params, keys] = [paramsOf(specs), keysOf(specs)];
  return {
    params: params.prefault({}),
    layouts: z.record(z.string(), params).optional(),
    keys: keys.optional(),
    layoutKeys: z.record(z.string(), keys).optional(),
  } as KeyedShape;
}
