import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import type { FieldProps } from './field';

interface Props<Value extends string> extends FieldProps<Value> {
  /** Stored values with their labels, ready to show. */
  readonly options: readonly (readonly [Value, string])[];
}

export function ChoiceField<Value extends string>({ label, value, change, options }: Props<Value>): ReactNode {
  return (
    <span className="field choice-field">
      <select aria-label={label} value={value} onChange={({ target }) => edit(change(target.value as Value))}>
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
