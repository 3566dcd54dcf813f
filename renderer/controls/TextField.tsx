import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import { useTypedEdit } from '../document/typing';
import type { FieldProps } from './field';
import { useDraft } from './useDraft';

/** As the piece's schema has them for names and for notes. */
const MAX_LENGTHS = { input: 500, textarea: 20_000 };

interface Props extends FieldProps<string> {
  readonly multiline?: boolean;
  readonly placeholder?: string;
  readonly maxLength?: number;
  accepts?(text: string): boolean;
  /** Runs once the edit has been made. */
  onEntered?(text: string): void;
}

export function TextField({ label, value, change, multiline, accepts, onEntered, ...rest }: Props): ReactNode {
  const draft = useDraft(value, (text) => {
    if (accepts && !accepts(text)) return false;
    edit(change(text));
    onEntered?.(text);
    return true;
  });
  useTypedEdit(
    draft['data-typing'] && ((piece) => (!accepts || accepts(draft.value) ? change(draft.value)(piece) : piece)),
  );
  const Tag = multiline ? 'textarea' : 'input';
  return <Tag className="field text-field" aria-label={label} maxLength={MAX_LENGTHS[Tag]} {...draft} {...rest} />;
}
