import { enterDraft } from '../controls/useDraft';
import { type Command, type CommandSet, isEnabled } from './command';

/** The app adds `id`, the union of its commands' ids, so that any folder can name a command and have it checked. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Registered {}
export type CommandId = Registered['id'];

/** Empty until the app has registered its commands, so it cannot be read while modules load. */
export const COMMANDS = {} as Readonly<Record<CommandId, Command>>;
const stores = new Set<CommandSet['stores'][number]>();

export function registerCommands(set: CommandSet): void {
  Object.assign(COMMANDS, set.commands);
  for (const store of set.stores) stores.add(store);
}

export function runCommand(id: string): void {
  const command: Command | undefined = COMMANDS[id as CommandId];
  // A native menu is reached without leaving the field.
  enterDraft();
  if (command && isEnabled(command)) command.run();
}

/** Calls back when a command may have been enabled, disabled or switched. Returns the way to stop. */
export function watchCommands(listener: () => void): () => void {
  const stops = [...stores].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
