// These change whatever carries parameters. Hand the result to the edit of its owner, such as `updateBeat`.
import { RESERVED_PIGMENTS } from '../../basics/colour/pigments';
import { type Keyed, keyLists, resolveParams } from '../../basics/params/resolve';
import { settingsSchema } from '../../basics/params/schema';
import { type ParamSpec, type ParamSpecs, type ParamValue, takesKeys } from '../../basics/params/spec';
import type { Key } from '../../basics/time/keys';
import { LIMITS } from '../limits';
import { merged, parsed, sameValue, tidy } from './change';

/** Keys closer than this are the same key. It is under a frame at any rate. */
const SAME_KEY_SECONDS = 0.004;

const isAt = (key: Key, time: number): boolean => Math.abs(key.time - time) < SAME_KEY_SECONDS;

export function keyAt(holder: Keyed, name: string, time: number): Key | undefined {
  return holder.keys?.[name]?.find((key) => isAt(key, time));
}

export function acceptsValue(spec: ParamSpec, value: unknown): boolean {
  return parsed(settingsSchema({ value: spec }), { value }) !== undefined;
}

function withKeys<Holder extends Keyed>(holder: Holder, name: string, list: readonly Key[]): Holder {
  const keys = merged(holder.keys ?? {}, { [name]: list.length ? list : undefined });
  return merged<Keyed>(holder, { keys: Object.keys(keys).length ? keys : undefined }) as Holder;
}

function withKey<Holder extends Keyed>(holder: Holder, name: string, key: Key): Holder {
  const time = tidy(key.time, -LIMITS.seconds, LIMITS.seconds);
  const others = holder.keys?.[name]?.filter((other) => !isAt(other, time)) ?? [];
  return withKeys(
    holder,
    name,
    [...others, { ...key, time }].sort((a, b) => a.time - b.time),
  );
}

function withStored<Holder extends Keyed>(holder: Holder, name: string, value: ParamValue | undefined): Holder {
  return merged<Keyed>(holder, { params: merged(holder.params ?? {}, { [name]: value }) }) as Holder;
}

function withinRange(spec: ParamSpec, value: ParamValue): ParamValue {
  if (spec.kind !== 'number' || typeof value !== 'number') return value;
  return tidy(spec.unit === 'count' ? Math.round(value) : value, spec.min, spec.max);
}

/** The schema takes any word as a pigment, even `own` for a gesture that has no colours of its own. */
const isForeignPigment = (spec: ParamSpec, value: ParamValue): boolean =>
  spec.kind === 'choice' &&
  Boolean(spec.takesPigments) &&
  RESERVED_PIGMENTS.some((word) => word === value && !(word in spec.options));

/** Stores a value; if the parameter has keys, sets the key at `time` (in the holder's seconds) instead. */
export function setParam<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  wanted: ParamValue,
  time = 0,
): Holder {
  const spec = specs[name];
  if (isForeignPigment(spec, wanted)) return holder;
  const value = withinRange(spec, wanted);
  if (holder.keys?.[name]?.length) {
    return withKey(holder, name, { time, ...keyAt(holder, name, time), value: value as Key['value'] });
  }
  return sameValue(holder.params?.[name] ?? spec.default, value) ? holder : withStored(holder, name, value);
}

/** Back to the default, with no keys. */
export function resetParam<Holder extends Keyed>(holder: Holder, name: string): Holder {
  return withKeys(withStored(holder, name, undefined), name, []);
}

/** Adds a key that holds the value at `time`, or removes the one there. The last key leaves its value behind. */
export function toggleKey<Holder extends Keyed>(holder: Holder, specs: ParamSpecs, name: string, time: number): Holder {
  if (!takesKeys(specs[name])) return holder;
  const existing = keyAt(holder, name, time);
  if (!existing) {
    const value = resolveParams(specs, holder, time)[name] as Key['value'];
    return setParam(withKey(holder, name, { time, value }), specs, name, value, time);
  }
  const rest = holder.keys?.[name]?.filter((key) => key !== existing) ?? [];
  const without = withKeys(holder, name, rest);
  return rest.length ? without : setParam(without, specs, name, existing.value);
}

/** Replaces all of a parameter's keys. With none, it keeps the value of the first that it had. */
export function setKeys<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  name: string,
  keys: readonly Key[],
): Holder {
  const first = holder.keys?.[name]?.[0];
  if (!keys.length) return first ? withKeys(withStored(holder, name, first.value), name, []) : holder;
  const list = keys.map((key) => ({
    ...key,
    time: tidy(key.time, -LIMITS.seconds, LIMITS.seconds),
    value: withinRange(specs[name], key.value) as Key['value'],
  }));
  return withKeys(
    holder,
    name,
    list.sort((a, b) => a.time - b.time),
  );
}

/** Moves every key at one time to another, in place of any that are there. */
export function moveKeys<Holder extends Keyed>(holder: Holder, from: number, to: number): Holder {
  return keyLists(holder).reduce((result, [name, keys]) => {
    const key = keyAt(holder, name, from);
    if (!key || isAt(key, to)) return result;
    const others = keys.filter((other) => other !== key);
    return withKey(withKeys(result, name, others), name, { ...key, time: to });
  }, holder);
}

/** Takes away every key at one time. */
export function removeKeys<Holder extends Keyed>(holder: Holder, specs: ParamSpecs, time: number): Holder {
  const names = Object.keys(specs).filter((name) => keyAt(holder, name, time));
  return names.reduce((result, name) => toggleKey(result, specs, name, time), holder);
}

/** The fields that these edits change. Each is named, so that `updateBeat` drops one that an edit has emptied. */
export function keyedFields<Holder extends Keyed>(holder: Holder): Pick<Holder, keyof Keyed> {
  const { params, layouts, keys, layoutKeys } = holder;
  return { params, layouts, keys, layoutKeys };
}

/** Changes the keys of every parameter, in the main frame and in each layout. The change must keep them in order. */
export function mapKeyLists<Holder extends Keyed>(
  holder: Holder,
  change: (keys: readonly Key[], name: string) => readonly Key[],
): Holder {
  const mapped = <Each extends Keyed>(each: Each): Each =>
    keyLists(each).reduce((result, [name, keys]) => withKeys(result, name, change(keys, name)), each);
  if (!holder.layoutKeys) return mapped(holder);
  const own = Object.entries(holder.layoutKeys).map(([layout, keys]) => [layout, mapped({ keys }).keys ?? {}]);
  return merged<Keyed>(mapped(holder), { layoutKeys: Object.fromEntries(own) }) as Holder;
}

/** Like `mapKeyLists`, a key at a time. */
export function mapKeys<Holder extends Keyed>(holder: Holder, change: (key: Key, name: string) => Key): Holder {
  return mapKeyLists(holder, (keys, name) => keys.map((key) => change(key, name)));
}

/** Gives numbers the `wanted` values at `time`. One that has keys keeps its motion: all its keys shift alike, in every layout. */
export function shiftParamsTo<Holder extends Keyed>(
  holder: Holder,
  specs: ParamSpecs,
  wanted: Readonly<Record<string, number | undefined>>,
  time: number,
): Holder {
  const now = resolveParams(specs, holder, time);
  const stored = Object.entries(wanted).reduce(
    (result, [name, value]) =>
      value === undefined ? result : withStored(result, name, withinRange(specs[name], value)),
    holder,
  );
  return mapKeys(stored, (key, name) => {
    if (wanted[name] === undefined) return key;
    return { ...key, value: withinRange(specs[name], Number(key.value) + wanted[name] - Number(now[name])) as number };
  });
}
