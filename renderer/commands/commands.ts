import { addShot, findBeat, restackBeat, type StemName, STEMS } from '@moyun/core';
import { EXPORT_FORMATS } from '@moyun/core/bridge';
import * as icons from 'lucide-react';
import { enterDraft } from '../controls/useDraft';
import { currentPiece, edit, redo, undo, useDocument } from '../document/documentStore';
import { closeWindow, newDocument, openDocument, saveDocument } from '../document/files';
import { startExport } from '../export/exports';
import { transport } from '../playback/transport';
import { importTrack, suggestMelody, tapMarker } from '../score/actions';
import * as items from '../selection/itemKinds';
import { currentSelection, select, useSelection } from '../selection/selection';
import { canZoom, zoomTimeline, zoomToFit, useTimelineView } from '../timeline/timelineView';
import { type Command, isEnabled } from './command';

const ZOOM_STEP = 1.6;

function restack(steps: number): Pick<Command, 'enabled' | 'run'> {
  const id = (): string => currentSelection().id ?? '';
  return {
    enabled() {
      const found = findBeat(currentPiece(), id());
      return found?.shot.beats[found.shot.beats.indexOf(found.beat) + steps] !== undefined;
    },
    run: () => edit((piece) => restackBeat(piece, id(), steps)),
  };
}

function stepBy(frames: () => number): Pick<Command, 'repeats' | 'run'> {
  return { repeats: true, run: () => transport.step(Math.round(frames())) };
}

function exportStem(stem: StemName): Command {
  return { label: `Export ${STEMS[stem]} Stem (WAV)…`, run: () => startExport('wav', stem) };
}

const DECLARATIONS = {
  new: { label: 'New', keys: ['Mod+N'], whileTyping: true, run: newDocument },
  open: { label: 'Open…', keys: ['Mod+O'], whileTyping: true, run: openDocument },
  save: { label: 'Save', keys: ['Mod+S'], whileTyping: true, run: () => saveDocument() },
  saveAs: { label: 'Save As…', keys: ['Mod+Shift+S'], whileTyping: true, run: () => saveDocument(true) },
  exportFilm: {
    label: `Export ${EXPORT_FORMATS.mp4}…`,
    keys: ['Mod+E'],
    whileTyping: true,
    run: () => startExport('mp4'),
  },
  exportSound: { label: `Export ${EXPORT_FORMATS.wav}…`, run: () => startExport('wav') },
  exportFrames: { label: `Export ${EXPORT_FORMATS.png}…`, run: () => startExport('png') },
  'exportStem.melody': exportStem('melody'),
  'exportStem.textures': exportStem('textures'),
  'exportStem.imported': exportStem('imported'),
  close: { label: 'Close', keys: ['Mod+W'], whileTyping: true, run: closeWindow },

  undo: {
    label: 'Undo',
    icon: icons.Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => useDocument.getState().past.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    icon: icons.Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => useDocument.getState().future.length > 0,
    run: redo,
  },
  duplicate: {
    label: 'Duplicate',
    icon: icons.Copy,
    keys: ['Mod+D'],
    enabled: items.canDuplicate,
    run: items.duplicateSelection,
  },
  delete: {
    label: 'Delete',
    icon: icons.Trash2,
    keys: ['Delete', 'Backspace'],
    enabled: items.canDelete,
    run: items.deleteSelection,
  },
  deselect: { label: 'Deselect', keys: ['Escape'], run: () => select({ kind: 'piece' }) },
  bringForward: { label: 'Bring Forward', icon: icons.ArrowUp, keys: ['Mod+]'], ...restack(1) },
  sendBackward: { label: 'Send Backward', icon: icons.ArrowDown, keys: ['Mod+['], ...restack(-1) },

  addShot: {
    label: 'Add Shot',
    icon: icons.Plus,
    keys: ['Mod+Enter'],
    run() {
      const index = items.shotInHand().index + 1;
      if (items.addAndSelect('shot', (piece) => addShot(piece, index))) transport.seek(items.shotInHand().start);
    },
  },

  suggestNotes: { label: 'Suggest Notes', icon: icons.Music2, run: suggestMelody },
  importTrack: { label: 'Import Track…', icon: icons.FileAudio, keys: ['Mod+I'], run: importTrack },
  tapMarker: { label: 'Add Marker', icon: icons.MapPin, keys: ['M'], run: tapMarker },
  showMarkers: { label: 'Markers and Tempo', icon: icons.Metronome, run: () => select({ kind: 'markers' }) },
  showMixer: { label: 'Mixer', icon: icons.SlidersHorizontal, run: () => select({ kind: 'mixer' }) },

  play: { label: 'Play or Pause', keys: ['Space'], run: transport.toggle },
  loop: { label: 'Loop', icon: icons.Repeat, keys: ['Mod+L'], run: transport.toggleLoop },
  previousFrame: { label: 'Previous Frame', icon: icons.ChevronLeft, keys: ['Left'], ...stepBy(() => -1) },
  nextFrame: { label: 'Next Frame', icon: icons.ChevronRight, keys: ['Right'], ...stepBy(() => 1) },
  backASecond: { label: 'Back a Second', keys: ['Shift+Left'], ...stepBy(() => -currentPiece().fps) },
  onASecond: { label: 'Forward a Second', keys: ['Shift+Right'], ...stepBy(() => currentPiece().fps) },
  goToStart: { label: 'Go to Start', icon: icons.SkipBack, keys: ['Home'], run: () => transport.seek(0) },
  goToEnd: { label: 'Go to End', icon: icons.SkipForward, keys: ['End'], ...stepBy(() => Infinity) },

  zoomIn: {
    label: 'Zoom Timeline In',
    icon: icons.ZoomIn,
    keys: ['='],
    repeats: true,
    enabled: () => canZoom('in'),
    run: () => zoomTimeline(ZOOM_STEP, transport.time),
  },
  zoomOut: {
    label: 'Zoom Timeline Out',
    icon: icons.ZoomOut,
    keys: ['-'],
    repeats: true,
    enabled: () => canZoom('out'),
    run: () => zoomTimeline(1 / ZOOM_STEP, transport.time),
  },
  zoomToFit: {
    label: 'Fit Timeline',
    icon: icons.MoveHorizontal,
    keys: ['0'],
    enabled: () => canZoom('out'),
    run: zoomToFit,
  },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof DECLARATIONS;
export const COMMANDS: Readonly<Record<CommandId, Command>> = DECLARATIONS;

export function runCommand(id: string): void {
  const command: Command | undefined = COMMANDS[id as CommandId];
  if (command?.whileTyping) enterDraft();
  if (command && isEnabled(command)) command.run();
}

/** Calls back when a command may have become enabled or disabled. Returns the way to stop. */
export function watchCommands(listener: () => void): () => void {
  const stops = [useDocument, useSelection, useTimelineView].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}
