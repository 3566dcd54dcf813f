import { type Command, isEnabled } from './command';
import { keysOf } from './keys';
import { COMMANDS, runCommand } from './registry';

const TEXT_FIELDS = 'input:not([type="color"], [type="range"], [type="checkbox"], [type="radio"]), textarea';
const SLIDER_KEYS = ['Left', 'Right', 'Home', 'End'];
const MENU_INSET_PIXELS = 26;

/** Whether the focused element needs these keys more than a command does. */
function isClaimed(target: Element, keys: string, command: Command): boolean {
  if (document.querySelector('dialog[open], [aria-modal="true"]')) return true;
  if (target.matches('[data-typing]')) return !command.whileTyping;
  if (keys.startsWith('Mod+')) return /^Mod\+[ACXV]$/.test(keys) && target.matches(TEXT_FIELDS);
  if (target.matches('[type="range"]')) return SLIDER_KEYS.includes(keys);
  if (target.matches('[role="spinbutton"], select')) return keys !== 'Space';
  return target.matches(TEXT_FIELDS);
}

/** A Mac has no Menu key, and does not take Shift+F10 for it. Says whether the element had a menu to show. */
function askForMenu(target: Element): boolean {
  const { left, top, height } = target.getBoundingClientRect();
  const place = { clientX: left + MENU_INSET_PIXELS, clientY: top + Math.min(height, MENU_INSET_PIXELS) };
  return !target.dispatchEvent(new MouseEvent('contextmenu', { ...place, bubbles: true, cancelable: true }));
}

/** The page handles every shortcut, in both shells. A control that has used a key prevents its default. */
export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    const keys = keysOf(event);
    if (keys === 'Shift+F10' && askForMenu(event.target as Element)) return event.preventDefault();
    // The stage and the puppet editor give the same keys to their own tools.
    const bound = Object.entries(COMMANDS).filter(([, command]) => command.keys?.includes(keys));
    const found = bound.find(([, command]) => isEnabled(command)) ?? bound.at(0);
    if (!found || isClaimed(event.target as Element, keys, found[1])) return;
    // A browser has uses of its own for most keys with Mod.
    if (!isEnabled(found[1]) && !keys.startsWith('Mod+')) return;
    event.preventDefault();
    if (!event.repeat || found[1].repeats) runCommand(found[0]);
  });
}
