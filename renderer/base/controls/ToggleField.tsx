import type { ReactNode } from 'react';
import { edit } from '../document/documentStore';
import type { FieldProps } from './field';

export function ToggleField({ label, value, change }: FieldProps<boolean>): ReactNode {
  return (
    <button
      className="toggle"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => edit(change(!value))}
    />
  );
}
