import type { StemName } from '@moyun/core';
import { type Command, defineCommands } from '../commands/command';
import { startExport } from './exports';

function exportStem(stem: StemName, label: string): Command {
  return { label, section: 'file/stems', run: () => startExport('wav', stem) };
}

export const EXPORT_COMMANDS = defineCommands({
  exportFilm: {
    label: 'Export Film (MP4)…',
    section: 'file/export',
    keys: ['Mod+E'],
    whileTyping: true,
    run: () => startExport('mp4'),
  },
  exportSound: { label: 'Export Sound (WAV)…', section: 'file/export', run: () => startExport('wav') },
  exportFrames: { label: 'Export Frames (PNG folder)…', section: 'file/export', run: () => startExport('png') },
  'exportStem.melody': exportStem('melody', 'Export Melody Stem (WAV)…'),
  'exportStem.textures': exportStem('textures', 'Export Textures Stem (WAV)…'),
  'exportStem.imported': exportStem('imported', 'Export Imported Stem (WAV)…'),
});
