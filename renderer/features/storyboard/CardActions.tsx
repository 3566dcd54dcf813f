import type { ReactNode } from 'react';
import { COMMANDS, runCommand } from '../../base/commands/registry';
import { IconButton } from '../../base/controls/IconButton';
import { t } from '../../base/i18n/translate';
import { type CardItem, selectWhole } from './cards';

const ACTIONS = ['openCard', 'duplicate', 'delete'] as const;

/** Commands for one card, whatever is selected. */
export function CardActions({ card, canDelete }: { card: CardItem; canDelete: boolean }): ReactNode {
  return (
    <span className="board-actions">
      {ACTIONS.map((id) => (
        <IconButton
          key={id}
          icon={COMMANDS[id].icon!}
          label={t(COMMANDS[id].label)}
          disabled={id === 'delete' && !canDelete}
          onClick={() => {
            selectWhole(card);
            runCommand(id);
          }}
        />
      ))}
    </span>
  );
}
