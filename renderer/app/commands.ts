import { type Command, defineCommands } from '../commands/command';
import { showWorkspace, useWorkspace, type Workspace } from './workspace';

function show(workspace: Workspace): Pick<Command, 'section' | 'whileTyping' | 'checked' | 'run'> {
  return {
    section: 'view/workspaces',
    whileTyping: true,
    checked: () => useWorkspace.getState().workspace === workspace,
    run: () => showWorkspace(workspace),
  };
}

export const APP_COMMANDS = defineCommands(
  {
    showStoryboard: { label: 'Storyboard', keys: ['Mod+1'], ...show('storyboard') },
    showStage: { label: 'Stage', keys: ['Mod+2'], ...show('stage') },
  },
  [useWorkspace],
);
