import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openInBrowser } from './openInBrowser';

test.skipIf(process.platform === 'win32').each([
  ['[1:1:FATAL:zygote_host_impl_linux.cc] No usable sandbox!', /set MOYUN_BROWSER_FLAGS=--no-sandbox$/],
  ['cannot open /home/ann/sandbox/libnss3.so', /did not start: cannot open \S+$/],
])('a browser that says "%s" is not tried again without its sandbox', async (reason, message) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'moyun-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = path.join(folder, 'browser');
  writeFileSync(program, `#!/bin/sh\necho "$@" >>"$0.log"\necho '${reason}' >&2\nexit 1\n`, { mode: 0o755 });
  const page = { program, flags: [], address: '', connected: new Promise<never>(() => {}) };
  await expect(openInBrowser(page, new AbortController().signal)).rejects.toThrow(message);
  expect(readFileSync(`${program}.log`, 'utf8')).not.toContain('--no-sandbox');
});
