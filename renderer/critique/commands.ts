import { useWorkspace } from '../app/workspace';
import { defineCommands } from '../commands/command';
import { showCritique, useCritique } from './critiqueStore';

export const CRITIQUE_COMMANDS = defineCommands(
  {
    showCritique: {
      label: 'Critique',
      section: 'view/aids',
      keys: ['C'],
      enabled: () => useWorkspace.getState().workspace !== 'start',
      checked: () => useCritique.getState().isOpen,
      run: () => showCritique(!useCritique.getState().isOpen),
    },
  },
  [useCritique, useWorkspace],
);
