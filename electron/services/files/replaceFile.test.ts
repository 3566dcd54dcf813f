import { expect, it, vi } from 'vitest';
import { causeOf } from './fileErrors';
import { replaceFile } from './replaceFile';

const refusal = () => Object.assign(new Error('operation not permitted'), { code: 'EPERM' });

it('waits on Windows for a file that is open for a moment', async () => {
  const move = vi.fn().mockRejectedValueOnce(refusal()).mockResolvedValue(undefined);
  await replaceFile('new', 'old', move, 'win32');
  expect(move).toHaveBeenCalledTimes(2);
});

it.each([
  ['win32', 'another program is using it'],
  ['darwin', 'permission denied'],
] as const)('names the cause of a lasting refusal on %s', async (platform, cause) => {
  expect(await replaceFile('new', 'old', () => Promise.reject(refusal()), platform).catch(causeOf)).toBe(cause);
});
