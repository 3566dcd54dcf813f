import type { Menu } from '@moyun/core/bridge';
import { isEnabled } from '../../base/commands/command';
import { type CommandId, COMMANDS, watchCommands } from '../../base/commands/registry';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import { recentCommands, usePieceLists } from '../files/pieceLists';
import { menus } from './menus';

const SEND_DELAY_MS = 100;

function recentSubmenu(): Menu['items'][number] {
  const items = recentCommands().map(({ id, label }) => ({ command: id, label, enabled: true }));
  return {
    label: t('Open Recent'),
    items: items.length ? [...items.slice(0, -1), 'separator', ...items.slice(-1)] : [],
  };
}

function nativeItems(id: CommandId): Menu['items'] {
  const command = COMMANDS[id];
  const accelerator = command.keys?.[0].replace('Mod', 'CmdOrCtrl');
  const item = {
    command: id,
    label: t(command.label),
    accelerator,
    enabled: isEnabled(command),
    checked: command.checked?.(),
  };
  return id === 'open' ? [item, recentSubmenu()] : [item];
}

/** Keeps Electron's menus in step. A burst of changes, such as a drag, is looked at once. */
export function keepNativeMenus(): void {
  let sent = '';
  let timer: number | undefined;
  const send = (): void => {
    timer = undefined;
    const native = menus().map(({ id, label, groups }) => ({
      id,
      label: t(label),
      items: groups.flatMap((group) => ['separator' as const, ...group.flatMap(nativeItems)]).slice(1),
    }));
    if (JSON.stringify(native) !== sent) void host.setMenus(native);
    sent = JSON.stringify(native);
  };
  const sendSoon = (): void => void (timer ??= window.setTimeout(send, SEND_DELAY_MS));
  watchCommands(sendSoon);
  usePieceLists.subscribe(sendSoon);
  send();
}
