export const EXIT = { done: 0, failed: 1, refused: 2 } as const;

/** Wrong usage or an invalid piece: no work was tried. */
export class Refusal extends Error {}

/** Prints a failure without a stack trace, and gives the exit code for it. */
export function reportFailure(error: unknown): number {
  for (const line of (error as Error).message.split('\n')) say(line.startsWith(' ') ? line : `error: ${line}`);
  return error instanceof Refusal ? EXIT.refused : EXIT.failed;
}

/** One line on standard error. Text from a piece cannot send commands to the terminal. */
export function say(line: string): void {
  console.error(line.replace(/\p{Cc}/gu, '\uFFFD'));
}

/** The end of a refusal of a name that the piece does not know. */
export function whatItHas(names: readonly string[]): string {
  return `it has ${names.join(', ') || 'none'}`;
}
