const IS_MAC = /Mac/.test(navigator.platform);
const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
};
const SYMBOLS: Record<string, string> = {
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Escape: 'Esc',
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥', Enter: '↩' } : { Mod: 'Ctrl' }),
};

/** What an American keyboard has in these places, without Shift and with it. */
const SIGNS: Record<string, string | undefined> = {
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  BracketLeft: '[{',
  BracketRight: ']}',
  Minus: '-_',
  Equal: '=+',
};

/** Cyrillic, Chinese punctuation and what Option types on a Mac all go by where the key lies. */
function latinKey({ key, code, altKey, shiftKey }: KeyboardEvent): string {
  const goesByPlace = /^[^ -~]$/.test(key) || (altKey && /^Digit/.test(code));
  return goesByPlace ? (SIGNS[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit)/, '')) : key;
}

/** A key press as commands spell it, such as `Mod+Shift+Z`. No command uses a Mac's Control, or the Windows key. */
export function keysOf(event: KeyboardEvent): string {
  const key = latinKey(event);
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const isSign = /^[^A-Z]$/.test(name);
  // Some layouts need Shift to type a digit or a sign at all.
  const held = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'Mod',
    (IS_MAC ? event.ctrlKey : event.metaKey) && 'Other',
    event.altKey && 'Alt',
    event.shiftKey && !isSign && 'Shift',
  ];
  return [...held.filter(Boolean), name].join('+');
}

/** Keys as this system's users write them. */
export function showKeys(keys: string): string {
  return keys
    .split(/\+(?!$)/)
    .map((key) => SYMBOLS[key] ?? key)
    .join(IS_MAC ? '' : '+');
}
