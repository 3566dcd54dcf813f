import { defineCommands } from '../commands/command';

export const STAGE_COMMANDS = defineCommands({});
