import { frameAt, nearestFrameTime, type StemName, writePiece } from '@moyun/core';
import { type ExportFormat, FORMATS, type FrameRange } from '@moyun/core/bridge';
import { scopeOf } from '@moyun/core/preflight';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { inFileTurn } from '../../base/document/fileTurn';
import { host } from '../../base/host/host';
import { clearNotice, reportFailure } from '../../base/notices/notices';
import { loopRange, useTransport } from '../../base/playback/transport';
import type { LackLine } from '../lacks/describeLack';
import { askAboutLacks, listLacks } from '../lacks/lacks';
import { currentFraming } from '../stage/stageStore';

/** The frames between the timeline's in and out points, if it has any. */
export function loopFrames(): FrameRange | undefined {
  if (!useTransport.getState().range) return undefined;
  const { fps } = currentPiece();
  const { from, to } = loopRange();
  const [firstFrame, end] = [from, to].map((time) => frameAt(nearestFrameTime(time, fps), fps));
  return end > firstFrame ? { firstFrame, frameCount: end - firstFrame } : undefined;
}

/** Asks about what would be lacking, then hands the piece, as it is on screen, to whatever queues it. */
export function queuePiece(
  list: () => Promise<LackLine[]>,
  start: (piece: { handle: string; text: string; allowMissing: boolean }) => Promise<unknown>,
): Promise<void> {
  return reportFailure('export', 'The export could not start', async () => {
    clearNotice('export');
    const agreed = await askAboutLacks(list);
    if (!agreed) return;
    // The host takes the sources as it gets the text, so the turn need not last while it asks where.
    const { starting } = await inFileTurn(async () => {
      const { piece, file } = useDocument.getState();
      return { starting: start({ ...agreed, handle: file.handle, text: writePiece(piece) }) };
    });
    await starting;
  });
}

/** One file. Pictures are exported in the layout that the stage shows. */
export function startExport(format: ExportFormat, part: { stem?: StemName; range?: FrameRange } = {}): Promise<void> {
  const { stem, range } = part;
  const layout = FORMATS[format].hasPicture ? currentFraming().layout : undefined;
  const list = (): Promise<LackLine[]> => listLacks([scopeOf(currentPiece(), { format, layout, stem, ...range })]);
  return queuePiece(list, (piece) => {
    const frames = range && `${range.firstFrame}-${range.firstFrame + range.frameCount - 1}`;
    const suggestedName = [currentPiece().title, stem ?? layout, frames].filter(Boolean).join(' ');
    return host.startExport({ ...piece, ...part, suggestedName, format, layout });
  });
}
