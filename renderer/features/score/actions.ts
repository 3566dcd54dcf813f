import { addCue, addMarker, addTrack, markOnsets, SOUND_LIMITS, suggestNotes, type Track } from '@moyun/core';
import { currentPiece, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { scorer } from '../../base/mix/score';
import { clearNotice, reportFailure, showNotice } from '../../base/notices/notices';
import { player, transport } from '../../base/playback/transport';
import { addAndSelect } from '../../base/selection/itemKinds';
import { bakery, chooseSource } from '../../base/sources/sources';

let auditions = 0;
let suggestions = 0;

export function audition(cueId: string): Promise<void> {
  return reportFailure('score', 'The cue could not be played', async () => {
    const turn = ++auditions;
    const cue = await scorer.renderCue(currentPiece(), cueId);
    if (turn === auditions) player.audition(cue);
  });
}

export function placeCue(voice: string, start = transport.time): void {
  const id = addAndSelect('cue', (piece) => addCue(piece, { voice, start }));
  if (id !== undefined) void audition(id);
}

/** Asking again, after an undo, writes another melody. */
export function suggestMelody(): void {
  if (edit((piece) => suggestNotes(piece, suggestions++))) return clearNotice('notes');
  const lines = [{ text: t('Notes keep clear of one another, of the opening and of the last two seconds.') }];
  showNotice({ id: 'notes', severity: 'warning', title: t('There is no room for more notes'), lines });
}

/** A file that cannot be decoded is named, and is not added. */
export function importTrack(): Promise<void> {
  return chooseSource('sound', async (source) => {
    await scorer.waveform(bakery.sources, source);
    addAndSelect('track', (piece) => addTrack(piece, { source }));
  });
}

export function tapMarker(): void {
  const time = transport.exactTime;
  edit((piece) =>
    piece.markers.some((marker) => Math.abs(marker.time - time) < 1e-3) ? piece : addMarker(piece, time),
  );
}

export function detectOnsets({ id, source }: Track, sensitivity: number): Promise<void> {
  return reportFailure('onsets', 'No onsets were marked', async () => {
    clearNotice('onsets');
    const onsets = await scorer.onsets(bakery.sources, source, sensitivity);
    const hasChanged = edit((piece) => markOnsets(piece, id, onsets));
    if (!hasChanged && currentPiece().markers.length + onsets.length > SOUND_LIMITS.markers) {
      throw new Error(t('That would take the piece past its limit of length or of items.'));
    }
    if (!currentPiece().markers.some(({ track }) => track === id)) {
      throw new Error(t('No note or hit stands out in the part of the track that plays.'));
    }
  });
}
