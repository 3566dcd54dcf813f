import { mkdir, rmdir, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ignoreMissing } from './fileErrors';

const RETRY_MS = 20;
const HEARTBEAT_MS = 2000;
/** A lock that nobody has touched for this long was left by a process that died. */
const SILENT_MS = 15_000;

const tryToMake = (folder: string): Promise<boolean> =>
  mkdir(folder).then(
    () => true,
    (error) => (error.code === 'EEXIST' ? false : Promise.reject(error)),
  );

/** Machines' clocks may differ, so silence is timed by whoever waits. */
async function acquire(lock: string): Promise<void> {
  let heard = { touchedMs: NaN, atMs: 0 };
  for (; !(await tryToMake(lock)); await delay(RETRY_MS)) {
    const touchedMs = (await stat(lock).catch(ignoreMissing))?.mtimeMs ?? NaN;
    if (touchedMs !== heard.touchedMs) heard = { touchedMs, atMs: performance.now() };
    else if (performance.now() - heard.atMs > SILENT_MS) await rmdir(lock).catch(ignoreMissing);
  }
}

/** Runs brief work in a folder while no other Moyun, on any machine, does. */
export async function withFolderLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const lock = path.join(folder, '.moyun-lock');
  await acquire(lock);
  const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rmdir(lock).catch(() => {});
  }
}
