import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import type { FieldProps } from './field';
import { type Options, Select } from './Select';

interface Props<Value extends string> extends FieldProps<Value> {
  readonly options: Options<Value>;
}

export function ChoiceField<Value extends string>({ change, ...select }: Props<Value>): ReactNode {
  return <Select {...select} onPick={(value) => edit(change(value))} />;
}
