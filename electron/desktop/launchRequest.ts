import { statSync } from 'node:fs';
import path from 'node:path';

const ASKS_FOR_HELP = /^(-h|--help|-V|--version)$/;
const COMMAND_WORD = /^[a-z]+$/;

export interface LaunchRequest {
  /** The words for `runCommandLine`. Without them, the studio opens. */
  readonly command?: string[];
  readonly piece?: string;
}

/** Switches before the first operand are Chromium's. Unpackaged, that operand is the app's own folder. */
export function launchRequest(commandLine: readonly string[], folder: string, isPackaged: boolean): LaunchRequest {
  const words = commandLine.slice(1);
  const operands = words.flatMap((word, index) => (word.startsWith('-') ? [] : index)).slice(isPackaged ? 0 : 1);
  const [first, second] = operands.map((index) => words[index]);
  const studio = (piece?: string): LaunchRequest => ({ piece: piece && path.resolve(folder, piece) });
  const help = words.find((word) => ASKS_FOR_HELP.test(word));
  if (first === undefined) return help ? { command: [help] } : {};
  const isFile = statSync(path.resolve(folder, first), { throwIfNoEntry: false })?.isFile();
  if (isFile || !COMMAND_WORD.test(first)) return studio(first);
  return first === 'studio' && !help ? studio(second) : { command: words.slice(operands[0]) };
}
