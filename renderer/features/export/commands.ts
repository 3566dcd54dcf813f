import type { StemName } from '@moyun/core';
import { isPending } from '@moyun/core/delivery';
import { Plus } from 'lucide-react';
import { type Command, type CommandBody, defineCommands } from '../../base/commands/command';
import { hasPiece, useDocument } from '../../base/document/documentStore';
import { transport, useTransport } from '../../base/playback/transport';
import { inWorkspace, showWorkspace, useWorkspace } from '../../base/workspace/workspace';
import { addPiece, deliver, findFfmpeg } from './deliveryStore';
import { loopFrames, startExport } from './exports';
import { actOn, canRetry, showQueue, useQueue } from './queue';

const isDelivering = (): boolean => inWorkspace('delivery');

function exportStem(stem: StemName, label: string): Command {
  return { label, section: 'file/stems', run: () => startExport('wav', { stem }) };
}

function forAll(action: Parameters<typeof actOn>[0], fits: typeof canRetry): CommandBody {
  return {
    section: 'file/queue',
    enabled: () => useQueue.getState().jobs.some(fits),
    run: () => actOn(action, useQueue.getState().jobs.filter(fits)),
  };
}

export const EXPORT_COMMANDS = defineCommands(
  {
    showDelivery: {
      label: 'Delivery',
      section: 'view/workspaces',
      keys: ['Mod+4'],
      whileTyping: true,
      enabled: hasPiece,
      checked: isDelivering,
      run() {
        transport.pause();
        showWorkspace('delivery');
      },
    },
    exportFilm: {
      label: 'Export Film (MP4)…',
      section: 'file/export',
      keys: ['Mod+E'],
      whileTyping: true,
      run: () => startExport('mp4'),
    },
    exportLoop: {
      label: 'Export Loop Range (MP4)…',
      section: 'file/export',
      enabled: () => loopFrames() !== undefined,
      run: () => startExport('mp4', { range: loopFrames() }),
    },
    exportSound: { label: 'Export Sound (WAV)…', section: 'file/export', run: () => startExport('wav') },
    exportFrames: { label: 'Export Frames (PNG folder)…', section: 'file/export', run: () => startExport('png') },
    deliver: {
      label: 'Export the Delivery Set…',
      section: 'file/export',
      keys: ['Mod+Shift+Enter'],
      enabled: isDelivering,
      run: deliver,
    },
    'exportStem.melody': exportStem('melody', 'Export Melody Stem (WAV)…'),
    'exportStem.textures': exportStem('textures', 'Export Textures Stem (WAV)…'),
    'exportStem.imported': exportStem('imported', 'Export Imported Stem (WAV)…'),
    showQueue: { label: 'Show the Export Queue', section: 'file/queue', run: () => showQueue(true) },
    cancelExports: { label: 'Cancel All Exports', ...forAll('cancelExports', isPending) },
    retryExports: { label: 'Retry Unfinished Exports', ...forAll('retryExports', canRetry) },
    clearExports: { label: 'Clear Ended Exports', ...forAll('forgetExports', (job) => !isPending(job)) },
    addBatchPiece: {
      label: 'Add a Piece to the Delivery…',
      section: 'file/queue',
      icon: Plus,
      enabled: isDelivering,
      run: addPiece,
    },
    locateFfmpeg: { label: 'Locate ffmpeg…', section: 'file/queue', run: () => findFfmpeg('choose') },
  },
  [useWorkspace, useDocument, useTransport, useQueue],
);
