import { defineCommands } from '../commands/command';

export const STORYBOARD_COMMANDS = defineCommands({});
