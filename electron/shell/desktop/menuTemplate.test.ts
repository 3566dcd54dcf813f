import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menuTemplate';

const undo = { command: 'undo', label: 'Undo “A & B”', accelerator: 'CmdOrCtrl+Z', enabled: true };
const MENUS = [
  { id: 'file', label: 'File', items: [] },
  { id: 'edit', label: 'Edit', items: [undo] },
];

test('a click runs the command, and a key that reaches the menu only edits text', () => {
  const actions = { runCommand: vi.fn(), editText: vi.fn() };
  const [item] = menuTemplate(MENUS, 'darwin', actions).find(({ id }) => id === 'edit').submenu;
  expect(item).toMatchObject({ label: 'Undo “A && B”', registerAccelerator: false });
  item.click(item, undefined, { triggeredByAccelerator: true, metaKey: true });
  expect([actions.runCommand.mock.calls, actions.editText.mock.calls]).toEqual([[], [['undo']]]);
  item.click(item, undefined, { triggeredByAccelerator: false });
  expect(actions.runCommand.mock.calls).toEqual([['undo']]);
});

test.each(['darwin', 'win32', 'linux'])('on %s, an item that is chosen with the arrows and Enter runs', (platform) => {
  const actions = { runCommand: vi.fn() };
  const menus = [{ id: 'edit', label: 'Edit', items: [undo, { command: 'tidy', label: 'Tidy', enabled: true }] }];
  for (const item of menuTemplate(menus, platform, actions).find(({ id }) => id === 'edit').submenu)
    item.click(item, undefined, { triggeredByAccelerator: true, metaKey: false });
  expect(actions.runCommand.mock.calls).toEqual([['undo'], ['tidy']]);
});

test('Quit is in the app menu on macOS, and in File elsewhere', () => {
  const menuWithQuit = (platform) =>
    menuTemplate(MENUS, platform, {}).filter(({ submenu }) => submenu.some(({ role }) => role === 'quit'));
  expect(menuWithQuit('darwin')).toMatchObject([{ role: 'appMenu' }]);
  expect(menuWithQuit('linux')).toMatchObject([{ id: 'file' }]);
});

test('on macOS a text field keeps its keys while their commands are disabled', () => {
  const menus = [{ id: 'edit', label: 'Edit', items: [{ ...undo, enabled: false }] }];
  const isEnabled = (platform) => menuTemplate(menus, platform, {}).find(({ id }) => id === 'edit').submenu[0].enabled;
  expect([isEnabled('darwin'), isEnabled('linux')]).toEqual([true, false]);
});
