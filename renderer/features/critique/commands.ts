import { defineCommands } from '../../base/commands/command';
import { showCritique, useCritique } from './critiqueStore';

export const CRITIQUE_COMMANDS = defineCommands(
  {
    showCritique: {
      label: 'Critique',
      section: 'view/aids',
      keys: ['C'],
      checked: () => useCritique.getState().isOpen,
      run: () => showCritique(!useCritique.getState().isOpen),
    },
  },
  [useCritique],
);
