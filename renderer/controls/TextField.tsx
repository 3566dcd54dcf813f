import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import type { FieldProps } from './field';
import { useDraft } from './useDraft';

const MAX_NAME_LENGTH = 500;

interface Props extends FieldProps<string> {
  readonly multiline?: boolean;
  readonly placeholder?: string;
  readonly maxLength?: number;
  accepts?(text: string): boolean;
}

export function TextField({ label, value, change, multiline, accepts = () => true, ...rest }: Props): ReactNode {
  const draft = useDraft(value, (text) => {
    if (accepts(text)) edit(change(text));
    return accepts(text);
  });
  const Tag = multiline ? 'textarea' : 'input';
  return <Tag className="field text-field" aria-label={label} maxLength={MAX_NAME_LENGTH} {...draft} {...rest} />;
}
