import { MissingInputsError } from '../services/exports/MissingInputsError';

export const EXIT = { done: 0, failed: 1, refused: 2 } as const;

/** Wrong usage or an invalid piece: no work was tried. */
export class UsageError extends Error {}

/** Prints a failure without a stack trace, and gives the exit code for it. */
export function reportFailure(error: unknown): number {
  for (const line of (error as Error).message.split('\n')) say(line.startsWith(' ') ? line : `error: ${line}`);
  if (error instanceof MissingInputsError) say('To export without what is named above, give --allow-missing.');
  return error instanceof UsageError ? EXIT.refused : EXIT.failed;
}

/** Text from a piece cannot send commands to the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, '\uFFFD');
}

/** A Redis address that is typed in the wrong place gets repeated in the refusal. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:[/\\]+).*@/gi, '$1…@');
}

/** One line on standard error. */
export function say(line: string): void {
  console.error(printable(withoutPasswords(line)));
}

/** The end of a refusal of a name that the piece does not know. */
export function whatItHas(names: readonly string[]): string {
  return `it has ${names.join(', ') || 'none'}`;
}
