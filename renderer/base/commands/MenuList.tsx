import { Check } from 'lucide-react';
import { Fragment, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { t } from '../i18n/translate';
import { useIsChecked, useIsEnabled } from './CommandButton';
import { showKeys } from './keys';
import { type CommandId, COMMANDS, runCommand } from './registry';

/** Commands in groups, with a rule between one group and the next. */
export type MenuGroups = readonly (readonly CommandId[])[];

interface Props {
  readonly label: string;
  readonly groups: MenuGroups;
  /** On Escape, and before a chosen command runs. */
  onClose(): void;
  /** The left or the right arrow key asks for a neighbour. */
  onStep?(step: number): void;
  /** Items of other kinds, to follow a command's. */
  after?(id: CommandId): ReactNode;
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

/** An open menu. It takes the focus, and keeps the keys from the shortcuts. */
export function MenuList({ label, groups, onClose, onStep, after }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current!.focus(), []);

  const focusItem = (step: number): void => {
    const items = [...list.current!.querySelectorAll<HTMLElement>('button:enabled')];
    const index = items.indexOf(document.activeElement as HTMLElement);
    items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length)?.focus();
  };
  const handleKey = (event: KeyboardEvent): void => {
    const actions: Record<string, (() => void) | undefined> = {
      Escape: onClose,
      ArrowDown: () => focusItem(1),
      ArrowUp: () => focusItem(-1),
      ArrowLeft: () => onStep?.(-1),
      ArrowRight: () => onStep?.(1),
    };
    event.stopPropagation();
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  };

  return (
    <div ref={list} role="menu" aria-label={t(label)} tabIndex={-1} onKeyDown={handleKey}>
      {groups.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <hr />}
          {group.map((id) => (
            <Fragment key={id}>
              <Item id={id} onChosen={onClose} />
              {after?.(id)}
            </Fragment>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
