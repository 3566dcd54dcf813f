import { type Need, type ParamSpec, type ParamSpecs, type ParamValue, unmetNeed, type Values } from '@moyun/core';
import type { ReactNode } from 'react';
import type { Edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { Row } from './Row';
import { SpecField } from './SpecField';

interface RowProps<Spec extends ParamSpec> {
  readonly spec: Spec;
  readonly value: Spec['default'];
  readonly isLocked?: boolean;
  readonly need?: Need;
  change(value: Spec['default']): Edit;
}

/** A declared value that takes no keys. */
export function SettingRow<Spec extends ParamSpec>({ spec, value, change, ...state }: RowProps<Spec>): ReactNode {
  const label = t(spec.label);
  return (
    <Row label={label} help={t(spec.help)} reset={change(spec.default)} {...state}>
      <SpecField spec={spec} label={label} value={value} change={change as (value: ParamValue) => Edit} />
    </Row>
  );
}

interface Props<Specs extends ParamSpecs> {
  readonly specs: Specs;
  readonly values: Values<Specs>;
  /** The names of those that a lock holds. */
  readonly locked?: readonly string[];
  change(changes: Partial<Values<Specs>>): Edit;
}

export function SettingRows<Specs extends ParamSpecs>({ specs, values, locked, change }: Props<Specs>): ReactNode {
  return Object.entries(specs).map(([name, spec]) => (
    <SettingRow
      key={name}
      spec={spec}
      value={values[name]}
      isLocked={locked?.includes(name)}
      need={unmetNeed(specs, { params: values }, name)}
      change={(value) => change({ [name]: value } as Partial<Values<Specs>>)}
    />
  ));
}

/** Settings led by a `kind`. Its default (stay, cut, settle) does nothing, so the rest then have nothing to set. */
export function KindRows<Specs extends ParamSpecs>({ specs, ...rows }: Props<Specs>): ReactNode {
  const shown = (rows.values.kind === specs.kind.default ? { kind: specs.kind } : specs) as Specs;
  return <SettingRows specs={shown} {...rows} />;
}
