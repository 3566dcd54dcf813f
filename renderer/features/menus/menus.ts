import type { MenuGroups } from '../../base/commands/MenuList';
import { MENU_LAYOUT, type MenuSection } from '../../base/commands/menuSections';
import { type CommandId, COMMANDS } from '../../base/commands/registry';

export function groupsOf(sections: readonly MenuSection[]): MenuGroups {
  const ids = Object.keys(COMMANDS) as CommandId[];
  return sections.map((section) => ids.filter((id) => COMMANDS[id].section === section)).filter(({ length }) => length);
}

export function menus(): { id: string; label: string; groups: MenuGroups }[] {
  return Object.entries(MENU_LAYOUT)
    .map(([id, { label, sections }]) => ({
      id,
      label,
      groups: groupsOf(sections.map((section) => `${id}/${section}` as MenuSection)),
    }))
    .filter(({ groups }) => groups.length);
}
