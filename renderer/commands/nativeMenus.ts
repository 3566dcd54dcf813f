import type { Menu } from '@moyun/core/bridge';
import { host } from '../app/host';
import { t } from '../i18n/translate';
import { recentCommands, usePieceLists } from '../start/pieceLists';
import { isEnabled } from './command';
import { type CommandId, COMMANDS, watchCommands } from './commands';
import { MENUS } from './menus';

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
    const menus = MENUS.map(({ id, label, groups }) => ({
      id,
      label: t(label),
      items: groups.flatMap((group) => ['separator' as const, ...group.flatMap(nativeItems)]).slice(1),
    }));
    if (JSON.stringify(menus) !== sent) void host.setMenus(menus);
    sent = JSON.stringify(menus);
  };
  const sendSoon = (): void => void (timer ??= window.setTimeout(send, SEND_DELAY_MS));
  watchCommands(sendSoon);
  usePieceLists.subscribe(sendSoon);
  send();
}
