import { HEX_COLOUR } from '@moyun/core';
import { Pipette } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { beginTransaction, type Transaction } from '../document/documentStore';
import { t } from '../i18n/translate';
import type { FieldProps } from './field';
import { TextField } from './TextField';

/** Design tools copy a colour with or without its `#`. */
const asHex = (typed: string): string => `#${typed.trim().replace(/^#/, '')}`;

interface Props extends FieldProps<string> {
  /** Runs once the piece shows a colour. */
  onEntered?(hex: string): void;
}

/** The system's picker. All that is tried while it is open is shown at once, and ends as one undo step. */
function ColourPicker({ label, value, change, onEntered }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const transaction = useRef<Transaction>(undefined);
  useEffect(() => {
    const element = input.current!;
    const close = (): void => {
      transaction.current?.commit();
      transaction.current = undefined;
    };
    // React's `onChange` fires on every try; the DOM's, when the picker closes. Both may come with one event.
    const closeSoon = (): void => void setTimeout(close);
    const listening = new AbortController();
    for (const type of ['change', 'blur']) element.addEventListener(type, closeSoon, { signal: listening.signal });
    return () => (listening.abort(), close());
  }, []);
  return (
    <label className="icon-button colour-picker" title={label}>
      <Pipette />
      <input
        ref={input}
        type="color"
        aria-label={label}
        value={value}
        onChange={({ target: { value: hex } }) => {
          (transaction.current ??= beginTransaction()).preview(change(hex));
          onEntered?.(hex);
        }}
      />
    </label>
  );
}

/** A colour to type or to pick. */
export function ColourField({ value, change, onEntered }: Omit<Props, 'label'>): ReactNode {
  return (
    <>
      <TextField
        label={t('Hex colour')}
        value={value}
        accepts={(text) => HEX_COLOUR.test(asHex(text)) || t('Type three or six hex digits, such as #c8372d.')}
        change={(text) => change(asHex(text))}
        onEntered={(text) => onEntered?.(asHex(text))}
      />
      <ColourPicker label={t('Pick a colour')} value={value} change={change} onEntered={onEntered} />
    </>
  );
}
