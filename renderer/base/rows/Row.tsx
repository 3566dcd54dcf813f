import type { Need } from '@moyun/core';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Disabling } from '../controls/Disabling';
import { IconButton } from '../controls/IconButton';
import { currentPiece, type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { lockNote } from '../selection/editModes';

interface RowProps {
  readonly label: string;
  readonly help?: string;
  /** Offered while the row is hovered or focused, if it would change anything. */
  readonly reset?: Edit;
  /** Goes in the narrow column on the right. */
  readonly aside?: ReactNode;
  /** The layout on the stage has a value of its own here. */
  readonly isOverridden?: boolean;
  /** Either of these disables the row, which then says why. */
  readonly isLocked?: boolean;
  readonly need?: Need;
  readonly children: ReactNode;
}

export function Row({ label, help, reset, aside, isOverridden, isLocked, need, children }: RowProps): ReactNode {
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const reason = lockNote(isLocked) ?? (need && t(need.help));
  const tip = reason ?? help;
  const canReset = (isHovered || isFocused) && !isLocked && reset && reset(currentPiece()) !== currentPiece();
  return (
    <div
      className="row"
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={({ currentTarget, relatedTarget }) => setFocused(currentTarget.contains(relatedTarget))}
    >
      <span className="row-label" data-overridden={isOverridden || undefined} title={tip ? `${label}: ${tip}` : label}>
        {label}
      </span>
      <Disabling reason={reason}>
        <div className="row-control" title={tip}>
          {children}
        </div>
        {aside}
      </Disabling>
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
