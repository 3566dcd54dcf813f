import type { Translate } from '../../basics/i18n/english';
import { VOICES } from '../../library/voices/registry';
import type { Piece } from '../../piece/schema';
import { placeShots } from '../../piece/timing';
import { pieceCues } from '../../scene/pieceCues';
import { entriesOf } from './entries';

/** What is heard, in words, by the id of the beat whose entry brings it, or else of the shot in which it starts. */
export function soundLists(piece: Piece, t: Translate): Map<string, string> {
  const shots = placeShots(piece);
  const shotIdAt = (time: number): string | undefined =>
    shots.find(({ shot, start }) => time < start + shot.duration)?.shot.id;
  const leads = new Map(
    piece.shots.flatMap(entriesOf).flatMap(({ beat, beats }) => beats.map(({ id }) => [id, beat.id] as const)),
  );
  const counts = new Map<string, Map<string, number>>();
  const add = (id: string | undefined, sound: string): void => {
    if (id === undefined) return;
    const sounds = counts.get(id) ?? new Map<string, number>();
    counts.set(id, sounds.set(sound, 1 + (sounds.get(sound) ?? 0)));
  };
  for (const { muted, start, name, source } of piece.tracks) {
    if (!muted) add(shotIdAt(start), name || source.replace(/.*[\\/]/, ''));
  }
  for (const { muted, owner, voice, name, start } of pieceCues(piece)) {
    if (muted) continue;
    if (owner.kind === 'beat') add(leads.get(owner.beatId), t(VOICES[voice].label));
    else add(shotIdAt(start), name || t(VOICES[voice].label));
  }
  const listed = (sounds: Map<string, number>): string =>
    Array.from(sounds, ([sound, count]) => (count > 1 ? `${sound} ×${count}` : sound)).join(' · ');
  return new Map(Array.from(counts, ([id, sounds]) => [id, listed(sounds)]));
}
