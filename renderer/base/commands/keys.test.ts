import { expect, it, vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'MacIntel' });
const { keysOf, showKeys } = await import('./keys');

it.each([
  [{ key: '¡', code: 'Digit1', altKey: true }, 'Alt+1'],
  [{ key: '≈', code: 'KeyX', altKey: true }, 'Alt+X'],
  [{ key: 'я', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Mod+Shift+Z'],
  [{ key: '?', code: 'Slash', shiftKey: true }, '?'],
  [{ key: '[', code: 'Digit5', altKey: true }, 'Alt+5'],
  [{ key: '。', code: 'Period', shiftKey: false }, '.'],
  [{ key: '？', code: 'Slash', shiftKey: true }, '?'],
  [{ key: 'ъ', code: 'BracketRight', metaKey: true, shiftKey: false }, 'Mod+]'],
  [{ key: 'a', code: 'KeyA', ctrlKey: true }, 'Other+A'],
])('reads %o on a Mac as %s', (event, keys) => expect(keysOf(event)).toBe(keys));

it('shows the plus key', () => expect(showKeys('Mod++')).toBe('⌘+'));
