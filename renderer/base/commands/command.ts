import type { LucideIcon } from 'lucide-react';
import { useWorkspace } from '../workspace/workspace';
import { DELIVERY_SECTIONS, type MenuSection, START_SECTIONS, TEXTURE_SECTIONS } from './menuSections';

/** One declaration gives the menu item, the shortcut, the button and the entries in the palette and the help. */
export interface Command {
  /** In English, which is also the key of its translations. */
  readonly label: string;
  readonly section: MenuSection;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`, where Mod is Command on a Mac and Control elsewhere. Menus show the first. */
  readonly keys?: readonly string[];
  /** Its keys work while a field holds typed text. */
  readonly whileTyping?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  enabled?(): boolean;
  /** For a switch, or one of several modes: whether it is on. */
  checked?(): boolean;
  run(): unknown;
}

/** What a family of commands has in common. */
export type CommandBody = Omit<Command, 'label'>;

/** A feature's commands, with the stores that their `enabled` and `checked` read. */
export interface CommandSet<Id extends string = string> {
  readonly commands: Readonly<Record<Id, Command>>;
  readonly stores: readonly { subscribe(listener: () => void): () => void }[];
}

export function defineCommands<Id extends string>(
  commands: Record<Id, Command>,
  stores: CommandSet['stores'] = [],
): CommandSet<Id> {
  return { commands, stores };
}

export function isEnabled(command: Command): boolean {
  const { workspace } = useWorkspace.getState();
  if (workspace === 'start' && !START_SECTIONS.includes(command.section)) return false;
  if (workspace === 'textures' && !TEXTURE_SECTIONS.test(command.section)) return false;
  if (workspace === 'delivery' && !DELIVERY_SECTIONS.test(command.section)) return false;
  return command.enabled?.() ?? true;
}
