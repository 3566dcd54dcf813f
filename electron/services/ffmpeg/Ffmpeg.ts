import { type ChildProcess, spawn } from 'node:child_process';
import { t } from '../system/language';
import { programEnvironment } from '../system/programs';

const KEPT_CHARACTERS = 2000;
/** What ffmpeg says, or dies of, when the disk is at fault. */
const DISK_FAULTS = {
  ENOSPC: /No space left/,
  EDQUOT: /quota exceeded/i,
  EFBIG: /File too large|SIGXFSZ/,
};

function failureOf(log: string): Error {
  const [code] = Object.entries(DISK_FAULTS).find(([, sign]) => sign.test(log)) ?? [];
  const why = log.trim().split('\n')[0];
  const message = /Unknown encoder/.test(log)
    ? t('this ffmpeg lacks an encoder ({why}); install a full build of it', { why })
    : t('ffmpeg stopped ({why})', { why });
  return Object.assign(new Error(message), { code });
}

/** A running ffmpeg that reads standard input. If this process dies, the input ends and so does it. */
export class Ffmpeg {
  private readonly child: ChildProcess;
  /** Resolves once it has gone, with what went wrong if anything did. */
  private readonly ended: Promise<Error | undefined>;

  constructor(program: string, args: readonly string[]) {
    const options = { ...programEnvironment(), windowsHide: true };
    const child = (this.child = spawn(program, args, { ...options, stdio: ['pipe', 'ignore', 'pipe'] }));
    let log = '';
    child.stdin.on('error', () => {});
    child.stderr.on('data', (chunk) => (log = (log + chunk).slice(0, KEPT_CHARACTERS)));
    child.on('error', ({ message }) => (log += message));
    this.ended = new Promise((resolve) =>
      child.on('close', (code, signal) => {
        // Some versions end with 0 though the end of the file could not be written.
        const hasSucceeded = code === 0 && !/Error (writing|closing)/.test(log);
        resolve(hasSucceeded ? undefined : failureOf(`${log}\n${signal ?? `code ${code}`}`));
      }),
    );
  }

  /** Resolves once it has taken the bytes, which may then be changed. */
  async feed(bytes: Uint8Array): Promise<void> {
    const error = await new Promise((resolve) => this.child.stdin!.write(bytes, resolve));
    if (error) throw (await this.ended) ?? failureOf('code 0');
  }

  async finish(): Promise<void> {
    this.child.stdin!.end();
    const failure = await this.ended;
    if (failure) throw failure;
  }

  async stop(): Promise<void> {
    const { child } = this;
    const isRunning = child.pid !== undefined && child.exitCode === null && child.signalCode === null;
    // It leads a group of its own, which holds the real program if this one is a wrapper.
    if (isRunning && process.platform !== 'win32') process.kill(-child.pid!, 'SIGKILL');
    else child.kill('SIGKILL');
    child.stdin!.destroy();
    await this.ended;
  }
}
