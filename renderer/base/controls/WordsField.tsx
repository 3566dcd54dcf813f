import type { ReactNode } from 'react';
import type { FieldProps } from './field';
import { TextField } from './TextField';

export interface WordsProps extends Omit<FieldProps<string | undefined>, 'value'> {
  readonly value?: string;
  readonly placeholder?: string;
  readonly multiline?: boolean;
}

/** A name or notes. Left blank, they are dropped from the piece. */
export function WordsField({ value = '', change, ...rest }: WordsProps): ReactNode {
  const stored = (text: string): string | undefined =>
    text.trim() ? (rest.multiline ? text : text.trim()) : undefined;
  return <TextField value={value} change={(text) => change(stored(text))} {...rest} />;
}
