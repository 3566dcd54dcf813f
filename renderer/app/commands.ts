import { Search } from 'lucide-react';
import { type CommandBody, defineCommands } from '../base/commands/command';
import { openDialog } from '../base/dialogs/dialogs';
import { hasPiece, useDocument } from '../base/document/documentStore';
import { transport } from '../base/playback/transport';
import { inWorkspace, showWorkspace, useWorkspace, type Workspace } from '../base/workspace/workspace';
import { openTexture } from '../features/textures/currentTexture';
import { rememberPanels } from './panelSizes';

function show(workspace: Workspace): CommandBody {
  return {
    section: 'view/workspaces',
    whileTyping: true,
    enabled: hasPiece,
    checked: () => inWorkspace(workspace),
    run: () => showWorkspace(workspace),
  };
}

export const APP_COMMANDS = defineCommands(
  {
    showStart: {
      label: 'Start Screen',
      section: 'file/open',
      keys: ['Mod+Shift+N'],
      whileTyping: true,
      run() {
        transport.pause();
        showWorkspace('start');
      },
    },
    showStoryboard: { label: 'Storyboard', keys: ['Mod+1'], ...show('storyboard') },
    showStage: { label: 'Stage', keys: ['Mod+2'], ...show('stage') },
    showTextures: {
      label: 'Textures',
      keys: ['Mod+3'],
      ...show('textures'),
      run: () => openTexture(),
    },
    showPuppets: { label: 'Puppets', keys: ['Mod+5'], ...show('puppets') },
    resetPanels: { label: 'Reset Panel Sizes', section: 'view/panels', run: () => rememberPanels({}) },
    showPalette: {
      label: 'Find a Command…',
      section: 'help/help',
      icon: Search,
      keys: ['Mod+K'],
      whileTyping: true,
      run: () => openDialog({ name: 'palette' }),
    },
    showShortcuts: {
      label: 'Keyboard Shortcuts',
      section: 'help/help',
      keys: ['?'],
      run: () => openDialog({ name: 'shortcuts' }),
    },
  },
  [useWorkspace, useDocument],
);
