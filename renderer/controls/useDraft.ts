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

/**
 * Props for a field whose text is entered on Enter or on leaving it, and dropped on Escape.
 * `enter` says whether it understood the text; if not, Enter marks the field and leaving restores it.
 */
export function useDraft(shown: string, enter: (text: string) => boolean): DraftProps {
  const [draft, setDraft] = useState<{ text: string; isRefused?: boolean }>();
  return {
    value: draft?.text ?? shown,
    spellCheck: false,
    'aria-invalid': draft?.isRefused ?? false,
    'data-typing': draft && true,
    onChange: ({ target }) => setDraft({ text: target.value }),
    onBlur() {
      if (draft) enter(draft.text);
      setDraft(undefined);
    },
    onKeyDown(event) {
      const { key, currentTarget: field } = event;
      if (event.nativeEvent.isComposing) return;
      if (key === 'Escape') {
        event.preventDefault();
        if (draft) setDraft(undefined);
        else field.blur();
      } else if (key === 'Enter' && draft && (field instanceof HTMLInputElement || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        setDraft(enter(draft.text) ? undefined : { ...draft, isRefused: true });
      }
    },
  };
}
