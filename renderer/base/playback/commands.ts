import { pieceDuration } from '@moyun/core';
import * as icons from 'lucide-react';
import { type Command, defineCommands } from '../commands/command';
import { currentPiece } from '../document/documentStore';
import { withEnd } from './playRange';
import { loopRange, transport, useTransport } from './transport';

function stepBy(frames: () => number): Pick<Command, 'section' | 'repeats' | 'run'> {
  return { section: 'play/steps', repeats: true, run: () => transport.step(Math.round(frames())) };
}

/** The frame on the stage is within the loop, whichever end it is made. */
function markLoop(end: 'from' | 'to'): void {
  const piece = currentPiece();
  const time = transport.time + (end === 'to' ? 1 / piece.fps : 0);
  transport.setRange(withEnd(loopRange(), end, time, pieceDuration(piece)));
}

export const PLAYBACK_COMMANDS = defineCommands(
  {
    play: { label: 'Play or Pause', section: 'play/transport', keys: ['Space'], run: transport.toggle },
    shuttleBack: { label: 'Play Backward', section: 'play/transport', keys: ['J'], run: () => transport.shuttle(-1) },
    stop: { label: 'Stop', section: 'play/transport', keys: ['K'], run: transport.pause },
    shuttleForward: { label: 'Play Forward', section: 'play/transport', keys: ['L'], run: () => transport.shuttle(1) },
    loop: {
      label: 'Loop',
      section: 'play/range',
      icon: icons.Repeat,
      keys: ['Mod+L'],
      checked: () => useTransport.getState().looping,
      run: transport.toggleLoop,
    },
    loopFromHere: { label: 'Start Loop Here', section: 'play/range', keys: ['I'], run: () => markLoop('from') },
    loopToHere: { label: 'End Loop Here', section: 'play/range', keys: ['O'], run: () => markLoop('to') },
    loopWholePiece: {
      label: 'Clear Loop Range',
      section: 'play/range',
      keys: ['Alt+X'],
      enabled: () => useTransport.getState().range !== undefined,
      run: () => transport.setRange(undefined),
    },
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
  },
  [useTransport],
);
