import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useSyncExternalStore } from 'react';
import { IconButton } from '../controls/IconButton';
import { t } from '../i18n/translate';
import { isEnabled } from './command';
import { showKeys } from './keys';
import { type CommandId, COMMANDS, runCommand, watchCommands } from './registry';

interface Props extends Omit<ComponentProps<'button'>, 'id'> {
  readonly id: CommandId;
  readonly icon?: LucideIcon;
  readonly label?: string;
}

export function useIsEnabled(id: CommandId): boolean {
  return useSyncExternalStore(watchCommands, () => isEnabled(COMMANDS[id]));
}

/** Undefined for a command that is no switch. */
export function useIsChecked(id: CommandId): boolean | undefined {
  return useSyncExternalStore(watchCommands, () => COMMANDS[id].checked?.());
}

/** A command as its icon, or as its words if it has none. */
export function CommandButton({ id, icon = COMMANDS[id].icon, label = COMMANDS[id].label, ...rest }: Props): ReactNode {
  const keys = COMMANDS[id].keys?.[0];
  const shared = {
    title: keys ? `${t(label)} (${showKeys(keys)})` : t(label),
    disabled: !useIsEnabled(id),
    'aria-pressed': useIsChecked(id),
    onClick: () => runCommand(id),
    ...rest,
  };
  if (icon) return <IconButton icon={icon} label={t(label)} {...shared} />;
  return (
    <button className="button" {...shared}>
      {t(label)}
    </button>
  );
}
