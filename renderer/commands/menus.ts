import type { Menu } from '@moyun/core/bridge';
import { host } from '../app/host';
import { t } from '../i18n/translate';
import { isEnabled } from './command';
import { type CommandId, COMMANDS, watchCommands } from './commands';
import { MENU_LAYOUT, type MenuSection } from './menuSections';

/** Commands in groups, with a rule between one group and the next. */
export type MenuGroups = readonly (readonly CommandId[])[];

function groupsOf(sections: readonly string[]): MenuGroups {
  const ids = Object.keys(COMMANDS) as CommandId[];
  return sections.map((section) => ids.filter((id) => COMMANDS[id].section === section)).filter(({ length }) => length);
}

export const EXPORT_GROUPS = groupsOf(['file/export', 'file/stems', 'file/pictures'] satisfies MenuSection[]);

export const MENUS: readonly { id: string; label: string; groups: MenuGroups }[] = Object.entries(MENU_LAYOUT)
  .map(([id, { label, sections }]) => ({ id, label, groups: groupsOf(sections.map((section) => `${id}/${section}`)) }))
  .filter(({ groups }) => groups.length);

function nativeItem(id: CommandId): Menu['items'][number] {
  const command = COMMANDS[id];
  const accelerator = command.keys?.[0].replace('Mod', 'CmdOrCtrl');
  return {
    command: id,
    label: t(command.label),
    accelerator,
    enabled: isEnabled(command),
    checked: command.checked?.(),
  };
}

export function keepNativeMenus(): void {
  let sent = '';
  const send = (): void => {
    const menus = MENUS.map(({ id, label, groups }) => ({
      id,
      label: t(label),
      items: groups.flatMap((group) => ['separator' as const, ...group.map(nativeItem)]).slice(1),
    }));
    if (JSON.stringify(menus) !== sent) void host.setMenus(menus);
    sent = JSON.stringify(menus);
  };
  watchCommands(send);
  send();
}
