import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';

const KEPT_CHARACTERS = 8000;
const STRAGGLER_TIMEOUT_MS = 1000;
const SANDBOX_DENIED = /No usable sandbox|SUID sandbox helper|Failed to move to new namespace/i;
const SANDBOX_ADVICE =
  'this system does not let it start its sandbox, which keeps a harmful picture or font from your files. ' +
  'To run without one, set MOYUN_BROWSER_FLAGS=--no-sandbox';

/** For a browser or Electron. */
export function programEnvironment(): Pick<SpawnOptions, 'env' | 'detached'> {
  return {
    // Editors built on Electron leave this in their terminals, and it would turn ours into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    // Ctrl-C then reaches only this process, which stops things in order.
    detached: process.platform !== 'win32',
  };
}

/** Chromium logs much that is harmless, so only its fatal line, or else its last, is worth showing. */
function likeliestError(log: string): string {
  if (SANDBOX_DENIED.test(log)) return SANDBOX_ADVICE;
  const lines = log.trim().split('\n');
  const line = lines.findLast((each) => /FATAL|Missing X server/i.test(each)) ?? lines.at(-1)!;
  return line.replace(/^\[.*?\] /, '');
}

/** Resolves once a program has ended, or failed to start, with the likeliest reason from its standard error. */
export async function waitForExit(child: ChildProcess): Promise<string> {
  let log = '';
  child.stderr!.on('data', (chunk) => (log = (log + chunk).slice(-KEPT_CHARACTERS)));
  child.on('error', ({ message }) => (log += message));
  await new Promise((resolve) => {
    // Its helper processes share the stream, so this waits for them too.
    child.on('close', resolve);
    child.on('exit', () => delay(STRAGGLER_TIMEOUT_MS, null, { ref: false }).then(resolve));
  });
  for (const stream of child.stdio) stream?.destroy();
  return likeliestError(log) || `it ended with ${child.signalCode ?? `code ${child.exitCode}`}`;
}
