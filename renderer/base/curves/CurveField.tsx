import { type Curve, VERB_NAMES, type VerbName, VERBS } from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../controls/ChoiceField';
import type { FieldProps } from '../controls/field';
import { t } from '../i18n/translate';
import { CurveGraph } from './CurveGraph';

function curveName(curve: Curve): string {
  return t(typeof curve === 'string' ? VERBS[curve].label : 'Custom');
}

/** The motion verbs. Bending one by its handles makes it a custom curve. */
function VerbField({ label, value, change }: FieldProps<Curve>): ReactNode {
  const options = VERB_NAMES.map((verb): [VerbName | '', string] => [verb, curveName(verb)]);
  if (typeof value !== 'string') options.push(['', curveName(value)]);
  const chosen = typeof value === 'string' ? value : '';
  return <ChoiceField label={label} value={chosen} options={options} change={(verb) => change(verb || value)} />;
}

export function CurveField(props: FieldProps<Curve>): ReactNode {
  return (
    <div className="curve-field">
      <VerbField {...props} />
      <div className="curve-well">
        <CurveGraph {...props} />
      </div>
    </div>
  );
}
