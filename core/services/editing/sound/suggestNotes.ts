import { createRandom, hashSeed, pick, type Random } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import { VOICES } from '../../../library/voices/registry';
import { assignIds } from '../../../piece/ids';
import type { Piece } from '../../../piece/schema';
import type { FreeCue } from '../../../piece/soundSchema';
import { SOUND_LIMITS } from '../../../piece/soundSettings';
import { pieceDuration, placeShots } from '../../../piece/timing';
import { pieceCues } from '../../../scene/pieceCues';

/** D with the fourth, fifth and ninth above it, from D3 to E5. */
const NOTES = [50, 55, 57, 62, 64, 67, 69, 74, 76];
const CLOSING_NOTES = [50, 62];
/** In semitones: a fourth, a fifth and a ninth. */
const LEAPS = [5, 7, 14];
const LOWEST_FLUTE_NOTE = 67;
/** In decibels, so that no two notes in a row need be played alike. */
const LEVELS = [-4, -3, -2, -1];

const LAG_SECONDS = [0.1, 0.3] as const;
const OPENING_STILLNESS_SECONDS = 0.8;
const CLOSING_STILLNESS_SECONDS = 2;
const LEAST_GAP_SECONDS = 1.8;
const PHRASE_REST_SECONDS = 4.5;
/** Where nothing happens for this long, a note may come of its own accord. */
const IDLE_SECONDS = 7;

const hundredths = (value: number): number => Math.round(100 * value) / 100 || 0;

/** When beats start and end, and moments in any long stillness between. */
function events(piece: Piece, random: Random): number[] {
  const seen = placeShots(piece).flatMap(({ shot, start }) =>
    shot.beats
      .flatMap((beat) => [beat.start, beat.start + beat.duration])
      .filter((time) => time < shot.duration)
      .map((time) => start + time),
  );
  const times = [...seen.sort((a, b) => a - b), pieceDuration(piece)];
  return times.flatMap((time, index) => {
    const previous = times[index - 1] ?? 0;
    const idle: number[] = [];
    if (time - previous < IDLE_SECONDS && seen.length > 0) return [time];
    for (let at = previous + random(1, 2); at < time - LEAST_GAP_SECONDS; at += random(2, 3.5)) idle.push(at);
    return [...idle, time];
  });
}

/** Phrases of two or three notes, each just after an event, clear of the melody that is there already. */
function noteTimes(piece: Piece, random: Random): number[] {
  const taken = pieceCues(piece).filter(({ voice, muted }) => !muted && VOICES[voice].stem === 'melody');
  const latest = pieceDuration(piece) - CLOSING_STILLNESS_SECONDS;
  const times: number[] = [];
  let earliest = OPENING_STILLNESS_SECONDS;
  let leftInPhrase = 0;
  for (const event of events(piece, random)) {
    const time = event + random(...LAG_SECONDS);
    if (time < earliest || time > latest) continue;
    if (taken.some(({ start }) => Math.abs(time - start) < LEAST_GAP_SECONDS)) continue;
    times.push(time);
    leftInPhrase = (leftInPhrase || pick(random, [2, 3])) - 1;
    earliest = time + (leftInPhrase > 0 ? LEAST_GAP_SECONDS : PHRASE_REST_SECONDS);
  }
  return times;
}

/** Walks back from a closing D, so that the line comes home, and avoids rocking between two notes. */
function pitches(count: number, random: Random): number[] {
  const notes = [pick(random, CLOSING_NOTES)];
  while (notes.length < count) {
    const open = NOTES.filter((note) => LEAPS.includes(Math.abs(note - notes[0])));
    const fresh = open.filter((note) => note !== notes[1]);
    notes.unshift(pick(random, fresh.length > 0 ? fresh : open));
  }
  return notes;
}

/**
 * Adds a sparse melody for flute and pluck, as ordinary free cues at the end of `piece.cues`. It leaves room round
 * the notes that are there, and gives back the same piece if no room is left. Another `seed` writes another melody.
 */
export function suggestNotes(piece: Piece, seed = 0): Piece {
  const random = createRandom(hashSeed(piece.seed, 'notes', seed));
  const times = noteTimes(piece, random).slice(0, SOUND_LIMITS.cues - piece.cues.length);
  if (times.length === 0) return piece;
  const notes = pitches(times.length, random);
  const cues = times.map((time, index): FreeCue => {
    const note = notes[index];
    const isFlute = note >= LOWEST_FLUTE_NOTE;
    const room = (times[index + 1] ?? pieceDuration(piece)) - time;
    const length = isFlute ? clamp(room + 0.2, 1.5, random(2.8, 4)) : random(3.5, 5);
    const params = {
      note,
      length: hundredths(length),
      level: pick(random, LEVELS),
      pan: hundredths(random(-0.3, 0.3)),
    };
    return { id: '', voice: isFlute ? 'flute' : 'pluck', start: hundredths(time), muted: false, params };
  });
  const result = { ...piece, cues: [...piece.cues, ...cues] };
  assignIds(result);
  return result;
}
