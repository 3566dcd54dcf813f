import { type ChangeEvent, type KeyboardEvent, useState } from 'react';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface DraftProps {
  readonly value: string;
  readonly spellCheck: false;
  readonly 'aria-invalid': boolean;
  readonly 'data-typing': true | undefined;
  onChange(event: ChangeEvent<Field>): void;
  onBlur(): void;
  onKeyDown(event: KeyboardEvent<Field>): void;
}

/** Enters whatever is being typed, by taking the focus from its field. */
export function enterDraft(): void {
  document.activeElement?.closest<HTMLElement>('[data-typing]')?.blur();
}

/** A press may change the selection, and so remove a field before it has lost the focus. */
export function enterDraftsOnPress(): void {
  const press = ({ target }: PointerEvent): void => void (target !== document.activeElement && enterDraft());
  window.addEventListener('pointerdown', press, { capture: true });
}

interface Draft {
  readonly text: string;
  readonly refusal?: string;
  /** What the field stood for when it was left with refused text. */
  readonly leftOver?: string;
}

/**
 * Props for a field whose text is entered on Enter or on leaving it, and dropped on Escape. `enter` gives true, or says
 * why it refuses the text. Refused text stays to be corrected, until the value changes by other means.
 */
export function useDraft(shown: string, enter: (text: string) => true | string): [DraftProps, refusal?: string] {
  const [draft, setDraft] = useState<Draft>();
  if (draft?.leftOver !== undefined && draft.leftOver !== shown) setDraft(undefined);
  const submit = (leftOver?: string): void => {
    const outcome = !draft || enter(draft.text);
    setDraft(outcome === true ? undefined : { text: draft!.text, refusal: outcome, leftOver });
  };
  const props: DraftProps = {
    value: draft?.text ?? shown,
    spellCheck: false,
    'aria-invalid': draft?.refusal !== undefined,
    'data-typing': draft && true,
    onChange: ({ target }) => setDraft({ text: target.value }),
    onBlur: () => submit(shown),
    onKeyDown(event) {
      const { key, currentTarget: field } = event;
      if (event.nativeEvent.isComposing) return;
      if (key === 'Escape') {
        event.preventDefault();
        if (draft) setDraft(undefined);
        else field.blur();
      } else if (key === 'Enter' && draft && (field instanceof HTMLInputElement || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        submit();
      } else if (key === 'Tab') {
        // The text may enable the next field, which Tab would otherwise pass over.
        submit();
      }
    },
  };
  return [props, draft?.refusal];
}
