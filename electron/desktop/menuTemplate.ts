import type { Menu } from '@moyun/core/bridge';
import type { MenuItemConstructorOptions as Item } from 'electron';

type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll';

export interface MenuActions {
  runCommand(command: string): void;
  editText(action: TextAction): void;
}

const SEPARATOR: Item = { type: 'separator' };
const TEXT_ROLES: Item[] = [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];
const TEXT_KEYS: Record<string, TextAction> = {
  z: 'undo',
  'shift+z': 'redo',
  x: 'cut',
  c: 'copy',
  v: 'paste',
  a: 'selectAll',
};

/** A lone ampersand would mark an access key. */
const literal = (label: string): string => label.replaceAll('&', '&&');

function commandItem(item: Menu['items'][number], actions: MenuActions): Item {
  if (item === 'separator') return SEPARATOR;
  const { command, label, accelerator, enabled, checked } = item;
  const withoutCommandKey = /^(?:CmdOrCtrl|CommandOrControl)\+(.+)/.exec(accelerator ?? '')?.[1];
  const textAction = TEXT_KEYS[withoutCommandKey?.toLowerCase() ?? ''];
  return {
    id: command,
    label: literal(label),
    accelerator,
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    registerAccelerator: false,
    click(clicked, _window, event) {
      // The page says what is checked; a click alone changes nothing.
      clicked.checked = checked ?? false;
      // macOS registers every accelerator regardless. The page saw that key first, so it has either run the
      // command or left the key to a text field, which there works only through the menu.
      if (!event?.triggeredByAccelerator) actions.runCommand(command);
      else if (textAction) actions.editText(textAction);
    },
  };
}

/** The page's menus, with the items that the platform expects around them. */
export function menuTemplate(menus: readonly Menu[], platform: string, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const extras: Record<string, Item[]> = { file: isMac ? [] : [SEPARATOR, { role: 'quit' }], edit: TEXT_ROLES };
  const built = menus.map(({ id, label, items }) => ({
    id,
    label: literal(label),
    submenu: [...items.map((item) => commandItem(item, actions)), ...(extras[id] ?? [])],
  }));
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    ...built.filter(({ id }) => id !== 'help'),
    {
      role: 'window',
      label: 'Window',
      submenu: [{ role: 'minimize' }, { role: 'togglefullscreen' }],
    },
    ...built.filter(({ id }) => id === 'help'),
  ];
}
