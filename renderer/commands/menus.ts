import { type CommandId, COMMANDS } from './commands';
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
