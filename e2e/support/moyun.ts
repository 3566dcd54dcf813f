import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import { ROOT } from '../../build/checkout.js';

export { ROOT };
export const MOYUN = path.join(ROOT, 'dist', 'node', 'moyun.cjs');

export const examplePath = (name = 'enso') => path.join(ROOT, 'assets', 'examples', `${name}.moyun`);

/** Where a test's studio keeps what it remembers, in place of the real user's folder. Playwright clears it. */
export const freshUserData = () => path.join(ROOT, 'test-results', 'user-data', randomUUID());

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

export interface Running {
  child: ChildProcess;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

export function startProgram(program: string, args: string[], { cwd, env }: RunOptions = {}): Running {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, MOYUN_USER_DATA: freshUserData(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

export const startMoyun = (args: string[], options?: RunOptions) =>
  startProgram(process.execPath, [MOYUN, ...args], options);

/** Runs the built command line to its end. */
export const moyun = (args: string[], options?: RunOptions) => startMoyun(args, options).ended;

/** The address that `moyun studio --no-open` prints. */
export async function studioAddress({ child, output, ended }: Running): Promise<string> {
  const failed = ended.then(({ stderr }) => Promise.reject(new Error(`moyun studio ended: ${stderr}`)));
  if (!output.stdout) await Promise.race([once(child.stdout!, 'data'), failed]);
  failed.catch(() => {});
  return output.stdout.trim();
}
