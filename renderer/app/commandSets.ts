import type { CommandSet } from '../base/commands/command';
import { APP_COMMANDS } from './commands';
import { CRITIQUE_COMMANDS } from '../features/critique/commands';
import { EXPORT_COMMANDS } from '../features/export/commands';
import { DOCUMENT_COMMANDS } from '../features/files/commands';
import { PRESET_COMMANDS } from '../features/presets/commands';
import { PUPPET_COMMANDS } from '../features/puppets/commands';
import { SCORE_COMMANDS } from '../features/score/commands';
import { STAGE_COMMANDS } from '../features/stage/commands';
import { ARRANGE_COMMANDS } from '../features/stage/tools/arrangeCommands';
import { STORYBOARD_COMMANDS } from '../features/storyboard/commands';
import { TEXTURE_COMMANDS } from '../features/textures/commands';
import { TIMELINE_COMMANDS } from '../features/timeline/commands';
import { PLAYBACK_COMMANDS } from '../base/playback/commands';
import { SELECTION_COMMANDS } from '../base/selection/commands';
import { GROUP_COMMANDS } from '../base/selection/groupCommands';
import { SPREAD_COMMANDS } from '../base/selection/spreadCommands';

/** Within a menu's section, commands are listed in this order. */
export const COMMAND_SETS = [
  DOCUMENT_COMMANDS,
  PRESET_COMMANDS,
  EXPORT_COMMANDS,
  SELECTION_COMMANDS,
  GROUP_COMMANDS,
  SPREAD_COMMANDS,
  SCORE_COMMANDS,
  PLAYBACK_COMMANDS,
  APP_COMMANDS,
  STAGE_COMMANDS,
  ARRANGE_COMMANDS,
  STORYBOARD_COMMANDS,
  TEXTURE_COMMANDS,
  PUPPET_COMMANDS,
  CRITIQUE_COMMANDS,
  TIMELINE_COMMANDS,
] as const;

type IdsOf<Set> = Set extends CommandSet<infer Id> ? Id : never;

declare module '../base/commands/registry' {
  interface Registered {
    readonly id: IdsOf<(typeof COMMAND_SETS)[number]>;
  }
}
