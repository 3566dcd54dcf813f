import { Check, History } from 'lucide-react';
import { Fragment, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useIsChecked, useIsEnabled } from '../../base/commands/CommandButton';
import { showKeys } from '../../base/commands/keys';
import { type CommandId, COMMANDS, runCommand } from '../../base/commands/registry';
import { t } from '../../base/i18n/translate';
import { openListed } from '../files/files';
import { usePieceLists } from '../files/pieceLists';
import type { MenuGroups } from './menus';

const MAX_RECENT_ITEMS = 3;

interface Props {
  readonly label: string;
  readonly groups: MenuGroups;
  readonly isOpen: boolean;
  readonly onOpen: (isOpen: boolean) => void;
  /** In a menu bar: the pointer has come over the menu's name, or an arrow key asks for a neighbour. */
  readonly bar?: { onHover(): void; onStep(step: number): void };
}

function Item({ id, onChosen }: { id: CommandId; onChosen(): void }): ReactNode {
  const { label, keys } = COMMANDS[id];
  const isChecked = useIsChecked(id);
  const choose = (): void => {
    onChosen();
    runCommand(id);
  };
  return (
    <button
      role={isChecked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={isChecked}
      tabIndex={-1}
      disabled={!useIsEnabled(id)}
      aria-label={t(label)}
      onClick={choose}
      onPointerMove={({ currentTarget }) => currentTarget.focus()}
    >
      {isChecked && <Check />}
      {t(label)}
      {keys && <kbd>{showKeys(keys[0])}</kbd>}
    </button>
  );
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
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.focus(), [isOpen]);

  const close = (): void => {
    button.current?.focus();
    onOpen(false);
  };
  const focusItem = (step: number): void => {
    const items = [...list.current!.querySelectorAll<HTMLElement>('button:enabled')];
    const index = items.indexOf(document.activeElement as HTMLElement);
    items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length)?.focus();
  };
  const handleKey = (event: KeyboardEvent): void => {
    const actions: Record<string, (() => void) | undefined> = isOpen
      ? {
          Escape: close,
          ArrowDown: () => focusItem(1),
          ArrowUp: () => focusItem(-1),
          ArrowLeft: () => bar?.onStep(-1),
          ArrowRight: () => bar?.onStep(1),
        }
      : { ArrowDown: () => onOpen(true) };
    // An open menu keeps the keys from the shortcuts.
    if (isOpen) event.stopPropagation();
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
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
        <div ref={list} role="menu" aria-label={t(label)} tabIndex={-1}>
          {groups.map((group, index) => (
            <Fragment key={index}>
              {index > 0 && <hr />}
              {group.map((id) => (
                <Fragment key={id}>
                  <Item id={id} onChosen={close} />
                  {id === 'open' && <RecentItems onChosen={close} />}
                </Fragment>
              ))}
            </Fragment>
          ))}
        </div>
      )}
    </div>
  );
}
