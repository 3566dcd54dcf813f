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
  item.click(item, undefined, { triggeredByAccelerator: true });
  expect([actions.runCommand.mock.calls, actions.editText.mock.calls]).toEqual([[], [['undo']]]);
  item.click(item, undefined, { triggeredByAccelerator: false });
  expect(actions.runCommand.mock.calls).toEqual([['undo']]);
});

test('Quit is in the app menu on macOS, and in File elsewhere', () => {
  const roles = (platform) =>
    menuTemplate(MENUS, platform, {})
      .flatMap((menu) => [menu, ...(menu.submenu ?? [])])
      .map(({ role }) => role);
  expect(roles('darwin')).toEqual(expect.arrayContaining(['appMenu', 'paste']));
  expect(roles('darwin')).not.toContain('quit');
  expect(roles('linux')).toEqual(expect.arrayContaining(['quit', 'paste']));
});
