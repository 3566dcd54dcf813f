import { statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ASKS_FOR_HELP = /^(-h|--help|-V|--version)$/;
const COMMAND_WORD = /^[a-z]+$/;

export interface LaunchRequest {
  /** The words for `runCommandLine`. Without them, the studio opens. */
  readonly command?: string[];
  readonly piece?: string;
}

/** A Linux file manager may name a file by its address. */
const asPath = (word: string): string => (word.startsWith('file:///') ? fileURLToPath(word) : word);

/** Switches before the first operand are Chromium's. Unpackaged, that operand is the app's own folder. */
export function launchRequest(commandLine: readonly string[], folder: string, isPackaged: boolean): LaunchRequest {
  const words = commandLine.slice(1);
  const isOperand = (index: number): boolean => !words[index].startsWith('-') && words[index - 1] !== '--shell';
  const operands = [...words.keys()].filter(isOperand).slice(isPackaged ? 0 : 1);
  const [first, second] = operands.map((index) => asPath(words[index]));
  const studio = (piece?: string): LaunchRequest => ({ piece: piece && path.resolve(folder, piece) });
  const help = words.find((word) => ASKS_FOR_HELP.test(word));
  if (first === undefined) return help ? { command: [help] } : {};
  const isFile = statSync(path.resolve(folder, first), { throwIfNoEntry: false })?.isFile();
  if (isFile || !COMMAND_WORD.test(first)) return studio(first);
  return first === 'studio' && !help ? studio(second) : { command: words.slice(operands[0]) };
}
