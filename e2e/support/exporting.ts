import { expect } from '@playwright/test';
import type { Scratch } from './scratch';

export const TAGGED_BT709 = {
  color_range: 'tv',
  color_space: 'bt709',
  color_transfer: 'bt709',
  color_primaries: 'bt709',
};

export async function succeed(scratch: Scratch, words: string, env?: Record<string, string>) {
  const { code, stdout, stderr } = await scratch.moyun(words, env);
  expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: '' });
  return stderr;
}
