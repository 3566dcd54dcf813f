import { defineCommands } from '../commands/command';

export const CRITIQUE_COMMANDS = defineCommands({});
