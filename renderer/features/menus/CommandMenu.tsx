import { History } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { type MenuGroups, MenuList } from '../../base/commands/MenuList';
import { t } from '../../base/i18n/translate';
import { openListed } from '../files/files';
import { usePieceLists } from '../files/pieceLists';

const MAX_RECENT_ITEMS = 3;

interface Props {
  readonly label: string;
  readonly groups: MenuGroups;
  readonly isOpen: boolean;
  readonly onOpen: (isOpen: boolean) => void;
  /** In a menu bar: the pointer has come over the menu's name, or an arrow key asks for a neighbour. */
  readonly bar?: { onHover(): void; onStep(step: number): void };
}

/** Follows Open in the File menu. The start screen has them all. */
function RecentItems({ onChosen }: { onChosen(): void }): ReactNode {
  const { recent } = usePieceLists();
  return recent.slice(0, MAX_RECENT_ITEMS).map(({ id, fileName, folder }) => (
    <button
      key={id}
      role="menuitem"
      className="menu-recent"
      tabIndex={-1}
      title={folder}
      onClick={() => (onChosen(), void openListed(id))}
      onPointerMove={({ currentTarget }) => currentTarget.focus()}
    >
      <History />
      <span>{fileName}</span>
    </button>
  ));
}

/** A button that drops a list of commands. */
export function CommandMenu({ label, groups, isOpen, onOpen, bar }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);

  const close = (): void => {
    button.current?.focus();
    onOpen(false);
  };
  const handleKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    onOpen(true);
  };

  return (
    <div
      className="menu"
      onKeyDown={handleKey}
      onBlur={({ currentTarget, relatedTarget }) => isOpen && !currentTarget.contains(relatedTarget) && onOpen(false)}
    >
      <button
        ref={button}
        className={bar ? 'menu-name' : 'button primary'}
        role={bar && 'menuitem'}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => onOpen(!isOpen)}
        onPointerEnter={bar?.onHover}
      >
        {t(label)}
      </button>
      {isOpen && (
        <MenuList
          label={label}
          groups={groups}
          onClose={close}
          onStep={bar?.onStep}
          after={(id) => id === 'open' && <RecentItems onChosen={close} />}
        />
      )}
    </div>
  );
}
