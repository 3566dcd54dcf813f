import { BookmarkPlus, Import } from 'lucide-react';
import { defineCommands } from '../../base/commands/command';
import { openDialog } from '../../base/dialogs/dialogs';
import { importPreset } from './userPresets';

export const PRESET_COMMANDS = defineCommands({
  savePreset: {
    label: 'Save as Preset…',
    section: 'file/presets',
    icon: BookmarkPlus,
    keys: ['Mod+Shift+P'],
    whileTyping: true,
    run: () => openDialog({ name: 'savePreset' }),
  },
  importPreset: { label: 'Import Preset…', section: 'file/presets', icon: Import, run: () => importPreset() },
});
