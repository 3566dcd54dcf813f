import { constants } from 'node:os';
import { reportFailure, say } from './exits';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Shells report a program that a signal stopped as this plus the signal's number. */
const SIGNALLED = 128;

/** Runs `work` as this process. Ctrl-C aborts it and waits for it to clear up. */
export async function runProgram(work: (signal: AbortSignal) => Promise<number>): Promise<void> {
  const stopping = new AbortController();
  // npm passes on the signal that the terminal has also sent, so a second one must not cut the clearing short.
  for (const name of STOP_SIGNALS) process.on(name, () => stopping.abort(SIGNALLED + constants.signals[name]));
  // A reader that has left, such as `head`, is no reason to abandon an export.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    process.exitCode = await work(stopping.signal);
  } catch (error) {
    if (stopping.signal.aborted) say('Stopped. No unfinished file was left under its final name.');
    process.exitCode = stopping.signal.reason ?? reportFailure(error);
  }
}
