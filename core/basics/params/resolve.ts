import { clamp } from '../math/scalar';
import { type Key, keyedValue } from '../time/keys';
import type { Need, ParamSpecs, ParamValue, Values } from './spec';

export type Params = Readonly<Record<string, ParamValue | undefined>>;

/** Whatever carries parameters: a beat, a camera, a cue. It stores only what differs from the defaults. */
export interface Keyed {
  readonly params?: Params;
  /** Overrides by layout name. */
  readonly layouts?: Readonly<Record<string, Params>>;
  /** In seconds from the holder's start, in time order. */
  readonly keys?: Readonly<Record<string, readonly Key[] | undefined>>;
}

/** The one way a value is found: the default, the stored value, the layout's override, then keys. */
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
    const keys = holder.keys?.[name];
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
    [0, ...keyTimes(holder)].every((time) => !need.isMet(resolveParams(specs, holder, time, layout))),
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
