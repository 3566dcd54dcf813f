import { clamp } from '../../../basics/math/scalar';
import type { Keyed } from '../../../basics/params/resolve';
import type { ParamSpec } from '../../../basics/params/spec';
import type { Key } from '../../../basics/time/keys';
import { type Following, mapFollows } from '../../../piece/follows';
import { controlOf, rigChannels } from './channels';
import type { Rig } from './schema';

/** Undefined if the channel can hold nothing like it. */
function fittedValue(spec: ParamSpec, value: unknown): unknown {
  if (typeof value !== typeof spec.default) return undefined;
  if (spec.kind === 'number') return clamp(value as number, spec.min, spec.max);
  return spec.kind === 'choice' && !Object.hasOwn(spec.options, value as string) ? undefined : value;
}

function fittedKeys(spec: ParamSpec, keys: unknown): Key[] | undefined {
  const fitted = (Array.isArray(keys) ? keys : []).map((key) => ({ ...key, value: fittedValue(spec, key?.value) }));
  const kept = fitted.filter(({ time, value }) => typeof time === 'number' && value !== undefined);
  return kept.length ? kept : undefined;
}

/** A beat's parameters and keys, without those that `rig` has no channel for, and within its channels' ranges. */
export function fitChannels(beat: Keyed & Following, rig: Rig | undefined): Keyed & Following {
  const { params = {}, layouts, keys = {}, layoutKeys } = beat;
  const channels = rig ? rigChannels(rig) : {};
  const fit = <Held extends object>(held: Held, fitOne: (spec: ParamSpec, value: unknown) => unknown): Held =>
    Object.fromEntries(
      Object.entries(held).flatMap(([name, value]) => {
        const kept = controlOf(name) === undefined ? value : channels[name] && fitOne(channels[name], value);
        return kept === undefined ? [] : [[name, kept]];
      }),
    ) as Held;
  const keptKeys = fit(keys, fittedKeys);
  return {
    params: fit(params, fittedValue),
    layouts: layouts && Object.fromEntries(Object.entries(layouts).map(([name, own]) => [name, fit(own, fittedValue)])),
    follows: mapFollows(beat, (follow, name) => (controlOf(name) === undefined || channels[name] ? follow : undefined)),
    keys: Object.keys(keptKeys).length ? keptKeys : undefined,
    layoutKeys:
      layoutKeys && Object.fromEntries(Object.entries(layoutKeys).map(([name, own]) => [name, fit(own, fittedKeys)])),
  };
}
