import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../controls/IconButton';
import { currentPiece, type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';

interface RowProps {
  readonly label: string;
  readonly help?: string;
  /** Offered while the row is in hand, if it would change anything. */
  readonly reset?: Edit;
  /** Goes in the narrow column on the right. */
  readonly aside?: ReactNode;
  /** The layout on the stage has a value of its own here. */
  readonly isOverridden?: boolean;
  readonly children: ReactNode;
}

export function Row({ label, help, reset, aside, isOverridden, children }: RowProps): ReactNode {
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const canReset = (isHovered || isFocused) && reset && reset(currentPiece()) !== currentPiece();
  return (
    <div
      className="row"
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={({ currentTarget, relatedTarget }) => setFocused(currentTarget.contains(relatedTarget))}
    >
      <span
        className="row-label"
        data-overridden={isOverridden || undefined}
        title={help ? `${label}: ${help}` : label}
      >
        {label}
      </span>
      <div className="row-control" title={help}>
        {children}
      </div>
      {aside}
      {canReset && (
        <IconButton
          className="row-reset"
          icon={RotateCcw}
          label={t('Reset {label}', { label })}
          onClick={() => edit(reset)}
        />
      )}
    </div>
  );
}

/** The name of what is being inspected, and the commands that act on it. */
export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <header className="inspector-heading">
      <h2 title={title}>{title}</h2>
      {children}
    </header>
  );
}
