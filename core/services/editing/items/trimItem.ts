import { clamp } from '../../../basics/math/scalar';
import { VOICES } from '../../../library/voices/registry';
import { trimBeat } from '../../../piece/edits/beatEdits';
import { setParam } from '../../../piece/edits/paramEdits';
import { updateShot } from '../../../piece/edits/shotEdits';
import type { Piece } from '../../../piece/schema';
import { updateCue } from '../sound/cueEdits';
import { trimTrack } from '../sound/trackEdits';
import { type ItemOfKind, pieceItems, type SoundLengths } from './pieceItems';

export type Edge = 'start' | 'end';

/** Trimming stops here, where a shot can still be taken hold of. */
export const SHORTEST_TRIMMED_SHOT_SECONDS = 0.2;

function trimCue(piece: Piece, { id, start, cue }: ItemOfKind<'cue'>, edge: Edge, time: number): Piece {
  const specs = VOICES[cue.voice].params;
  const end = start + cue.length;
  const length = clamp(edge === 'end' ? time - start : end - time, specs.length.min, specs.length.max);
  return updateCue(piece, id, {
    params: setParam(cue, specs, 'length', length).params,
    start: edge === 'end' ? start : end - length,
  });
}

/** Brings one end of an item to `time`. A shot has only its end to give, and a locked item neither. */
export function trimItem(piece: Piece, id: string, edge: Edge, time: number, sounds?: SoundLengths): Piece {
  const item = pieceItems(piece).get(id);
  if (!item || item.locked) return piece;
  switch (item.kind) {
    case 'shot': {
      const duration = Math.max(SHORTEST_TRIMMED_SHOT_SECONDS, time - item.start);
      return edge === 'end' ? updateShot(piece, id, { duration }) : piece;
    }
    case 'beat':
      return trimBeat(piece, id, edge, time);
    case 'cue':
      return trimCue(piece, item, edge, time);
    case 'track': {
      const file = sounds?.get(item.track.source);
      return file ? trimTrack(piece, id, edge, time, file.seconds) : piece;
    }
    case 'marker':
      return piece;
  }
}
