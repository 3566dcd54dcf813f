import {
  keyAt,
  type Keyed,
  type ParamSpecs,
  resetParam,
  resolveParams,
  setParam,
  takesKeys,
  toggleKey,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { useTransport } from '../playback/transport';
import { Row } from './Row';
import { SpecField } from './SpecField';

interface Props {
  readonly specs: ParamSpecs;
  /** Which of them to show. */
  readonly names?: readonly string[];
  readonly holder: Keyed;
  /** When the holder's own clock starts, in the piece's seconds. */
  readonly start: number;
  /** The edit that applies a change of one parameter to the holder. */
  update(change: <Holder extends Keyed>(holder: Holder) => Holder, name: string): Edit;
}

/** The parameters of a beat, a camera or a cue, as they are where the playhead rests. */
export function ParamRows({ specs, names = Object.keys(specs), holder, start, update }: Props): ReactNode {
  const time = useTransport(({ restingTime }) => restingTime) - start;
  const values = resolveParams(specs, holder, time);
  return names.map((name) => {
    const spec = specs[name];
    const label = t(spec.label);
    const isKeyed = Boolean(holder.keys?.[name]?.length);
    const isOnKey = keyAt(holder, name, time) !== undefined;
    const diamond = takesKeys(spec) && (
      <button
        className="key-diamond"
        aria-label={t('Key {label}', { label })}
        aria-pressed={isOnKey}
        data-keyed={isKeyed}
        title={t(isOnKey ? 'Remove the key at the playhead' : 'Add a key at the playhead')}
        onClick={() => edit(update((now) => toggleKey(now, specs, name, time), name))}
      />
    );
    const reset = update((now) => resetParam(now, name), name);
    return (
      <Row key={name} label={label} help={t(spec.help)} aside={diamond} reset={reset}>
        <SpecField
          spec={spec}
          label={label}
          value={values[name]}
          change={(value) => update((now) => setParam(now, specs, name, value, time), name)}
        />
      </Row>
    );
  });
}
