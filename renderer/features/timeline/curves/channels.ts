import * as core from '@moyun/core';
import type { Rig } from '@moyun/core/puppet';
import { showNumber } from '../../../base/controls/units';
import type { Edit } from '../../../base/document/documentStore';
import { fullLabel } from '../../../base/document/paramLabels';
import { pigmentLabel } from '../../../base/document/pigmentLooks';
import { t } from '../../../base/i18n/translate';
import { curveOfKeys, type Keys, keysOfCurve } from './curveKeys';

const PROGRESS_RANGE = { min: 0, max: 1, unit: 'share' } as const;

/** One thing that changes over time, as keys in the piece's seconds. */
export interface Channel {
  readonly id: string;
  readonly label: string;
  readonly keys: Keys;
  readonly range: Pick<core.NumberSpec, 'min' | 'max' | 'unit' | 'usual'>;
  /** For a choice or a switch: the names of its values, which are plotted as 0, 1, 2… and never glide. */
  readonly steps?: readonly string[];
  /** It runs from 0 to 1 over its span, and cannot be without keys. */
  readonly isProgress?: boolean;
  /** The seconds within which its keys lie. */
  readonly span: { readonly from: number; readonly to: number };
  /** Its keys are those of the layout on the stage, and not the main frame's. */
  readonly isOverridden?: boolean;
  store(keys: Keys): Edit;
}

/** What carries parameters, where it lies, and how it is changed. */
export interface ParamHolder {
  readonly holder: core.Keyed;
  readonly specs: core.ParamSpecs;
  /** The one whose keys are shown and changed. */
  readonly layout?: string;
  readonly start: number;
  readonly span: Channel['span'];
  /** The puppet whose channels are among the specs. */
  readonly rig?: Rig;
  /** The names of the palette's. */
  readonly pigments?: readonly string[];
  update(change: <Holder extends core.Keyed>(holder: Holder) => Holder): Edit;
}

export function showValue({ steps, range }: Channel, value: number): string {
  return steps ? steps[Math.round(value)] : showNumber(value, range.unit);
}

function optionsOf(spec: core.ParamSpec, pigments: readonly string[]): [value: string | boolean, label: string][] {
  if (spec.kind !== 'choice') return [false, true].map((isOn) => [isOn, isOn ? t('On') : t('Off')]);
  const names = new Set([...Object.keys(spec.options), ...(spec.takesPigments ? pigments : [])]);
  return [...names].map((name) => [name, pigmentLabel(name, spec.options)]);
}

export function paramChannel(holding: ParamHolder, name: string): Channel {
  const { holder, specs, layout, start, span, rig, pigments = [], update } = holding;
  const own = core.keysIn(holder, name, layout)!;
  const spec = specs[name];
  // A key may name a pigment that the palette lacks.
  const options =
    spec.kind === 'number' ? undefined : optionsOf(spec, [...pigments, ...own.map(({ value }) => String(value))]);
  const plotted = ({ time, value, ...rest }: core.Key): core.Key<number> =>
    options
      ? { time: start + time, value: options.findIndex(([option]) => option === value), ease: 'hold' }
      : { time: start + time, value: value as number, ...rest };
  const stored = ({ time, value, ...rest }: core.Key<number>): core.Key =>
    options ? { time: time - start, value: options[Math.round(value)][0] } : { time: time - start, value, ...rest };
  return {
    id: name,
    label: fullLabel(rig, name, spec),
    keys: own.map(plotted),
    range: spec.kind === 'number' ? spec : { min: 0, max: options!.length - 1, unit: 'count' },
    steps: options?.map(([, label]) => label),
    span,
    isOverridden: core.isLayoutsOwn(holder, name, layout),
    store: (keys) =>
      update((now) => core.editIn(now, specs, layout, (seen) => core.setKeys(seen, specs, name, keys.map(stored)))),
  };
}

export function progressChannel(
  label: string,
  curve: core.Curve,
  from: number,
  seconds: number,
  store: (curve: core.Curve) => Edit,
): Channel {
  return {
    // No parameter's name starts with a capital.
    id: label,
    label: t(label),
    keys: keysOfCurve(curve, from, seconds),
    range: PROGRESS_RANGE,
    isProgress: true,
    span: { from, to: from + seconds },
    store: (keys) => store(curveOfKeys(keys, from, seconds)),
  };
}
