import type { ParamSpec } from '@moyun/core';
import { controlOf, type Rig, rigControls } from '@moyun/core/puppet';
import { t } from '../../base/i18n/translate';

export const nameOf = ({ id, name }: { readonly id: string; readonly name: string }): string => name || id;

/** "Bone 3" for a third bone, or the next number that is free. `pattern` gives the translated name for a number. */
export function numberedName(
  others: readonly { readonly name: string }[],
  pattern: (number: number) => string,
): string {
  let number = others.length + 1;
  while (others.some(({ name }) => name === pattern(number))) number++;
  return pattern(number);
}

/** A tail's joints share a label, and are told apart by number. */
export function channelLabel(name: string, spec: ParamSpec): string {
  return [t(spec.label), ...(/\.\D+(\d+)$/.exec(name)?.slice(1) ?? [])].join(' ');
}

/** Among all of a beat's parameters, a channel carries the name of its control too. */
export function fullLabel(rig: Rig | undefined, name: string, spec: ParamSpec): string {
  const control = rig && rigControls(rig).find(({ id }) => id === controlOf(name));
  return control ? `${control.name} · ${channelLabel(name, spec)}` : t(spec.label);
}
