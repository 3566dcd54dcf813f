import type { Menu } from '@moyun/core/bridge';
import type { MenuItemConstructorOptions as Item, KeyboardEvent } from 'electron';
import { t } from '../../services/system/language';

type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll';

export interface MenuActions {
  runCommand(command: string): void;
  editText(action: TextAction): void;
}

const SEPARATOR: Item = { type: 'separator' };
const TEXT_KEYS: Record<string, TextAction> = {
  z: 'undo',
  'shift+z': 'redo',
  x: 'cut',
  c: 'copy',
  v: 'paste',
  a: 'selectAll',
};

const CLIPBOARD_ACTIONS: readonly TextAction[] = ['cut', 'copy', 'paste'];

/** A lone ampersand would mark an access key. */
const literal = (label: string): string => label.replaceAll('&', '&&');

const standard = (role: Item['role'], label: string): Item => ({ role, label: t(label) });

function appMenu(): Item {
  const hiding = [
    standard('hide', 'Hide Moyun'),
    standard('hideOthers', 'Hide Others'),
    standard('unhide', 'Show All'),
  ];
  const services = standard('services', 'Services');
  return {
    role: 'appMenu',
    submenu: [
      standard('about', 'About Moyun'),
      SEPARATOR,
      services,
      SEPARATOR,
      ...hiding,
      SEPARATOR,
      standard('quit', 'Quit Moyun'),
    ],
  };
}

function nativeItem(item: Menu['items'][number], isMac: boolean, actions: MenuActions): Item {
  if (item === 'separator') return SEPARATOR;
  if ('items' in item) {
    const submenu = item.items.map((each) => nativeItem(each, isMac, actions));
    return { label: literal(item.label), enabled: submenu.length > 0, submenu };
  }
  const { command, label, accelerator, enabled, checked } = item;
  const withoutCommandKey = /^(?:CmdOrCtrl|CommandOrControl)\+(.+)/.exec(accelerator ?? '')?.[1];
  const textAction = TEXT_KEYS[withoutCommandKey?.toLowerCase() ?? ''];
  // The page gets the clipboard only through the system's own cut, copy and paste, for clips as for text.
  const usesClipboard = CLIPBOARD_ACTIONS.includes(textAction);
  // Electron says `triggeredByAccelerator` of all but a mouse, so also of Enter in an open menu.
  const mayBeKey = (event?: KeyboardEvent): boolean | undefined =>
    event?.triggeredByAccelerator && (withoutCommandKey ? event.metaKey : accelerator !== undefined);
  return {
    id: command,
    label: literal(label),
    accelerator,
    // A disabled item would keep its key from text fields too.
    enabled: enabled || usesClipboard || (isMac && textAction !== undefined),
    ...(checked !== undefined && { type: 'checkbox', checked }),
    registerAccelerator: false,
    click(clicked, _window, event) {
      // The page says what is checked; a click alone changes nothing.
      clicked.checked = checked ?? false;
      // macOS registers every accelerator regardless. The page saw that key first, so it has either run the
      // command or left the key to a text field, which there works only through the menu.
      const isItsKey = isMac && mayBeKey(event);
      if (!isItsKey && !usesClipboard) actions.runCommand(command);
      else if (textAction) actions.editText(textAction);
    },
  };
}

/** The page's menus, with the items that the platform expects around them. */
export function menuTemplate(menus: readonly Menu[], platform: string, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const built = menus.map(({ id, label, items }) => ({
    id,
    label: literal(label),
    submenu: [
      ...items.map((item) => nativeItem(item, isMac, actions)),
      ...(id === 'file' && !isMac ? [standard('quit', 'Quit Moyun')] : []),
    ],
  }));
  const submenu = [standard('minimize', 'Minimize'), standard('togglefullscreen', 'Toggle Full Screen')];
  return [
    ...(isMac ? [appMenu()] : []),
    ...built.filter(({ id }) => id !== 'help'),
    { ...standard('window', 'Window'), submenu },
    ...built.filter(({ id }) => id === 'help'),
  ];
}
