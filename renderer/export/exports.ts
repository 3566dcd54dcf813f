import { frameAt, nearestFrameTime, type StemName, writePiece } from '@moyun/core';
import { type ExportFormat, FORMATS, type FrameRange } from '@moyun/core/bridge';
import { host } from '../app/host';
import { currentPiece, settle, useDocument } from '../document/documentStore';
import { clearNotice, reportFailure } from '../notices/notices';
import { loopRange, useTransport } from '../playback/transport';
import { currentFraming } from '../stage/stageStore';

/** The frames between the timeline's in and out points, if it has any. */
export function loopFrames(): FrameRange | undefined {
  if (!useTransport.getState().range) return undefined;
  const { fps } = currentPiece();
  const { from, to } = loopRange();
  const [firstFrame, end] = [from, to].map((time) => frameAt(nearestFrameTime(time, fps), fps));
  return end > firstFrame ? { firstFrame, frameCount: end - firstFrame } : undefined;
}

/** Hands the piece, as it is on screen, to whatever queues it. */
export function queuePiece(start: (piece: { handle: string; text: string }) => Promise<unknown>): Promise<void> {
  return reportFailure('export', 'The export could not start', async () => {
    settle();
    clearNotice('export');
    const { piece, file } = useDocument.getState();
    await start({ handle: file.handle, text: writePiece(piece) });
  });
}

/** One file. Pictures are exported in the layout that the stage shows. */
export function startExport(format: ExportFormat, part: { stem?: StemName; range?: FrameRange } = {}): Promise<void> {
  return queuePiece((piece) => {
    const { stem, range } = part;
    const layout = FORMATS[format].hasPicture ? currentFraming().layout : undefined;
    const frames = range && `${range.firstFrame}-${range.firstFrame + range.frameCount - 1}`;
    const suggestedName = [currentPiece().title, stem ?? layout, frames].filter(Boolean).join(' ');
    return host.startExport({ ...piece, ...part, suggestedName, format, layout });
  });
}
