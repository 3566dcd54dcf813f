import type { ParamSpec } from '@moyun/core';
import { controlOf, type Rig, rigControls } from '@moyun/core/puppet';
import { t } from '../i18n/translate';

/** A tail's joints share a label, and are told apart by number. */
export function channelLabel(name: string, spec: ParamSpec): string {
  return [t(spec.label), ...(/\.\D+(\d+)$/.exec(name)?.slice(1) ?? [])].join(' ');
}

/** Among all of a beat's parameters, a channel carries the name of its control too. */
export function fullLabel(rig: Rig | undefined, name: string, spec: ParamSpec): string {
  const control = rig && rigControls(rig).find(({ id }) => id === controlOf(name));
  return control ? `${control.name} · ${channelLabel(name, spec)}` : t(spec.label);
}
