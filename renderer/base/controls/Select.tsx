import type { ChoiceSpec } from '@moyun/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n/translate';

/** Stored values with their labels, ready to show. */
export type Options<Value extends string> = readonly (readonly [Value, string])[];

interface Props<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Options<Value>;
  onPick(value: Value): void;
}

export function optionsOf(spec: ChoiceSpec): Options<string> {
  return Object.entries(spec.options).map(([option, label]) => [option, t(label)]);
}

export function Select<Value extends string>({ label, value, options, onPick }: Props<Value>): ReactNode {
  return (
    <span className="field choice-field">
      <select aria-label={label} value={value} onChange={({ target }) => onPick(target.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
