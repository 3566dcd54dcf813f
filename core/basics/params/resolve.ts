import { clamp } from '../math/scalar';
import { type Key, keyedValue } from '../time/keys';
import type { Need, ParamSpecs, ParamValue, Values } from './spec';

export type Params = Readonly<Record<string, ParamValue | undefined>>;

/** By parameter, in seconds from the holder's start, in time order. */
export type KeyLists = Readonly<Record<string, readonly Key[] | undefined>>;

/** Whatever carries parameters: a beat, a camera, a cue. It stores only what differs from the defaults. */
export interface Keyed {
  readonly params?: Params;
  /** Overrides by layout name. */
  readonly layouts?: Readonly<Record<string, Params>>;
  readonly keys?: KeyLists;
  /** A layout's own keys, by its name. */
  readonly layoutKeys?: Readonly<Record<string, KeyLists>>;
}

/** The keys that a value follows. What a layout has made its own, by keys or by a value, ignores the main frame's. */
export function keysIn(holder: Keyed, name: string, layout?: string): readonly Key[] | undefined {
  if (layout === undefined) return holder.keys?.[name];
  const own = holder.layoutKeys?.[layout]?.[name];
  return own?.length ? own : holder.layouts?.[layout]?.[name] === undefined ? holder.keys?.[name] : undefined;
}

/** Whether a layout has a value or keys of its own for a parameter. */
export function isLayoutsOwn(holder: Keyed, name: string, layout?: string): boolean {
  if (layout === undefined) return false;
  return holder.layouts?.[layout]?.[name] !== undefined || Boolean(holder.layoutKeys?.[layout]?.[name]?.length);
}

/** The layouts that have anything of their own. */
export function layoutsOf(holder: Keyed): string[] {
  return Object.keys({ ...holder.layouts, ...holder.layoutKeys });
}

/** A holder as one layout sees it, with the layout's own values and keys in place of the main frame's. */
export function seenIn(holder: Keyed, layout?: string): Keyed {
  if (layout === undefined || !(holder.layouts?.[layout] || holder.layoutKeys?.[layout])) return holder;
  const names = Object.keys({ ...holder.keys, ...holder.layoutKeys?.[layout] });
  const lists = names.map((name) => [name, keysIn(holder, name, layout)] as const).filter(([, keys]) => keys);
  return { params: { ...holder.params, ...holder.layouts?.[layout] }, keys: Object.fromEntries(lists) };
}

/** The one way a value is found: the default, the stored value, keys, the layout's value, then the layout's keys. */
export function resolveParams<Specs extends ParamSpecs>(
  specs: Specs,
  holder: Keyed,
  time = 0,
  layout?: string,
): Values<Specs> {
  const overrides = layout === undefined ? undefined : holder.layouts?.[layout];
  const values: Record<string, ParamValue> = {};
  for (const name in specs) {
    const spec = specs[name];
    const keys = keysIn(holder, name, layout);
    const value = keys?.length ? keyedValue(keys, time) : (overrides?.[name] ?? holder.params?.[name] ?? spec.default);
    // A Bézier between two keys may swing past the range.
    values[name] = spec.kind === 'number' ? clamp(value as number, spec.min, spec.max) : value;
  }
  return values as Values<Specs>;
}

/** Each keyed parameter's name and keys. A file may hold anything under a name that is not known. */
export function keyLists(holder: Keyed): [name: string, keys: readonly Key[]][] {
  const isKeyList = (keys: unknown): boolean => Array.isArray(keys) && keys.every((key) => Number.isFinite(key?.time));
  return Object.entries(holder.keys ?? {}).filter(([, keys]) => isKeyList(keys)) as [string, readonly Key[]][];
}

/** Each moment at which any parameter has a key, in order. */
export function keyTimes(holder: Keyed): number[] {
  return [...new Set(keyLists(holder).flatMap(([, keys]) => keys.map(({ time }) => time)))].sort((a, b) => a - b);
}

/** The time after which no key changes anything. */
export function lastKeyTime(holder: Keyed): number {
  return Math.max(0, ...keyLists(holder).map(([, keys]) => keys.at(-1)?.time ?? 0));
}

/** A need counts as met if it is at any of the holder's keys. */
function firstUnmet(needs: readonly Need[], specs: ParamSpecs, holder: Keyed, layout?: string): Need | undefined {
  return needs.find((need) =>
    [0, ...keyTimes(seenIn(holder, layout))].every((time) => !need.isMet(resolveParams(specs, holder, time, layout))),
  );
}

/** What keeps a parameter from having any effect, if anything does. */
export function unmetNeed(specs: ParamSpecs, holder: Keyed, name: string, layout?: string): Need | undefined {
  return firstUnmet(specs[name].needs ?? [], specs, holder, layout);
}

/** What keeps a beat's curve from having any effect, if anything does. */
export function unmetCurveNeed(specs: ParamSpecs, beat: Keyed, layout?: string): Need | undefined {
  return firstUnmet(
    Object.values(specs).flatMap(({ curveNeeds }) => curveNeeds ?? []),
    specs,
    beat,
    layout,
  );
}
