import * as icons from 'lucide-react';
import { type Command, defineCommands } from '../commands/command';
import { currentPiece } from '../document/documentStore';
import { transport } from './transport';

function stepBy(frames: () => number): Pick<Command, 'section' | 'repeats' | 'run'> {
  return { section: 'play/steps', repeats: true, run: () => transport.step(Math.round(frames())) };
}

export const PLAYBACK_COMMANDS = defineCommands({
  play: { label: 'Play or Pause', section: 'play/transport', keys: ['Space'], run: transport.toggle },
  loop: { label: 'Loop', section: 'play/range', icon: icons.Repeat, keys: ['Mod+L'], run: transport.toggleLoop },
  previousFrame: { label: 'Previous Frame', icon: icons.ChevronLeft, keys: ['Left'], ...stepBy(() => -1) },
  nextFrame: { label: 'Next Frame', icon: icons.ChevronRight, keys: ['Right'], ...stepBy(() => 1) },
  backASecond: { label: 'Back a Second', keys: ['Shift+Left'], ...stepBy(() => -currentPiece().fps) },
  onASecond: { label: 'Forward a Second', keys: ['Shift+Right'], ...stepBy(() => currentPiece().fps) },
  goToStart: {
    label: 'Go to Start',
    section: 'play/ends',
    icon: icons.SkipBack,
    keys: ['Home'],
    run: () => transport.seek(0),
  },
  goToEnd: {
    ...stepBy(() => Infinity),
    label: 'Go to End',
    section: 'play/ends',
    icon: icons.SkipForward,
    keys: ['End'],
  },
});
