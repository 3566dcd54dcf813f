import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { causeOf } from './fileErrors';
import { makeFolder } from './makeFolder';

vi.mock('node:fs/promises', { spy: true });

test('a root is never made, which Windows would refuse', async () => {
  await makeFolder(path.parse(tmpdir()).root);
  expect(mkdir).not.toHaveBeenCalled();
});

test('only the folders that were new are taken away', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'moyun-folder-'));
  const unmake = await makeFolder(path.join(folder, 'a', 'b'));
  expect(await readdir(path.join(folder, 'a'))).toEqual(['b']);
  await unmake();
  expect(await readdir(folder)).toEqual([]);
  await rm(folder, { recursive: true });
});

test('a read-only disk is not reported as a missing folder', async () => {
  // As Node does.
  vi.mocked(mkdir).mockImplementationOnce((_, options) =>
    Promise.reject({ code: options?.recursive ? 'ENOENT' : 'EROFS' }),
  );
  expect(await makeFolder(path.join(tmpdir(), 'moyun-never', 'made')).catch(causeOf)).toBe('the disk is read-only');
});

test('nor is a folder that is there but takes nothing new', () => {
  const refusal = (...names) => causeOf({ code: 'ENOENT', syscall: 'open', path: path.join(tmpdir(), ...names) });
  expect([refusal('.a.partial'), refusal('moyun-never', '.a.partial'), refusal('a.png')]).toEqual([
    'the folder is read-only',
    'no such file or folder',
    'no such file or folder',
  ]);
});
