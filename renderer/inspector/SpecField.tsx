import { acceptsValue, type ParamSpec, type ParamValue, type PathSpec, type PathValue } from '@moyun/core';
import type { ComponentType, ReactNode } from 'react';
import { ChoiceField } from '../controls/ChoiceField';
import type { FieldProps } from '../controls/field';
import { NumberField } from '../controls/NumberField';
import { TextField } from '../controls/TextField';
import { ToggleField } from '../controls/ToggleField';
import { CurveField } from '../curves/CurveField';
import { usePiece } from '../document/documentStore';
import { beatName } from '../document/names';
import { t } from '../i18n/translate';
import { shotInHand } from '../selection/itemKinds';
import { SourceField } from './SourceField';

/** The schema has the last word on length; this only lifts the limit that suits names. */
const LONG_TEXT = 500_000;

type Props<Spec extends ParamSpec> = FieldProps<Spec['default']> & { readonly spec: Spec };

function PathField({ spec, value, label, change }: Props<PathSpec>): ReactNode {
  const points =
    typeof value === 'string' ? 0 : value.flatMap((run) => (Array.isArray(run[0]) ? run : [0]) as unknown[]).length;
  const stored = (text: string): PathValue => text.trim() || spec.default;
  return (
    <TextField
      label={label}
      value={typeof value === 'string' ? value : ''}
      placeholder={points ? t('{count} points', { count: points }) : t('Paste SVG path data')}
      maxLength={LONG_TEXT}
      accepts={(text) => acceptsValue(spec, stored(text))}
      change={(text) => change(stored(text))}
    />
  );
}

function BeatField({ label, value, change }: FieldProps<string>): ReactNode {
  const beats = shotInHand(usePiece()).shot.beats.map((beat) => [beat.id, beatName(beat)] as const);
  return <ChoiceField label={label} value={value} change={change} options={[['', t('Nothing')], ...beats]} />;
}

const FIELDS: { [Spec in ParamSpec as Spec['kind']]: ComponentType<Props<Spec>> } = {
  number: ({ spec, ...field }) => <NumberField {...field} range={spec} />,
  choice: ({ spec, ...field }) => (
    <ChoiceField {...field} options={Object.entries(spec.options).map(([option, label]) => [option, t(label)])} />
  ),
  text: ({ spec, ...field }) => (
    <TextField
      {...field}
      multiline={spec.multiline}
      maxLength={LONG_TEXT}
      accepts={(text) => acceptsValue(spec, text)}
    />
  ),
  source: ({ spec, ...field }) => <SourceField {...field} kind={spec.accepts} />,
  toggle: ToggleField,
  curve: CurveField,
  path: PathField,
  beat: BeatField,
};

/** The control that a declaration calls for. */
export function SpecField(props: FieldProps<ParamValue> & { spec: ParamSpec }): ReactNode {
  const Field = FIELDS[props.spec.kind] as ComponentType<typeof props>;
  return <Field {...props} />;
}
