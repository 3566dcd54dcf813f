import type { LucideIcon } from 'lucide-react';

/** One declaration gives the menu item, the shortcut and the button. */
export interface Command {
  /** In English, which is also the key of its translations. */
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`, where Mod is Command on a Mac and Control elsewhere. Menus show the first. */
  readonly keys?: readonly string[];
  /** It works while a field holds typed text, which is entered first. */
  readonly whileTyping?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  enabled?(): boolean;
  run(): unknown;
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}
