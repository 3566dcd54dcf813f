import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import { useTypedEdit } from '../document/typing';
import type { FieldProps } from './field';
import { Refusal } from './Refusal';
import { useDraft } from './useDraft';

/** As the piece's schema has them for names and for notes. */
const MAX_LENGTHS = { input: 500, textarea: 20_000 };

interface Props extends FieldProps<string> {
  readonly multiline?: boolean;
  readonly placeholder?: string;
  readonly maxLength?: number;
  /** Gives true, or tells the user what is wrong with the text. */
  accepts?(text: string): true | string;
  /** Runs once the edit has been made. */
  onEntered?(text: string): void;
}

export function TextField({
  label,
  value,
  change,
  multiline,
  accepts = () => true,
  onEntered,
  ...rest
}: Props): ReactNode {
  const [draft, refusal] = useDraft(value, (text) => {
    const verdict = accepts(text);
    if (verdict !== true) return verdict;
    edit(change(text));
    onEntered?.(text);
    return true;
  });
  useTypedEdit(
    draft['data-typing'] && ((piece) => (accepts(draft.value) === true ? change(draft.value)(piece) : piece)),
  );
  const Tag = multiline ? 'textarea' : 'input';
  return (
    <>
      <Tag className="field text-field" aria-label={label} maxLength={MAX_LENGTHS[Tag]} {...draft} {...rest} />
      <Refusal reason={refusal} />
    </>
  );
}
