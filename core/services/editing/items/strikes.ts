// A beat shows no ink at its very start, and a frame may not fall on a hit. So a beat that is to strike starts ahead of it.
import { frameAt, frameTime, nearestFrameTime } from '../../../basics/time/rates';
import { tidy } from '../../../piece/edits/change';
import { retimed } from '../../../piece/edits/retimed';
import { changeBeats } from '../../../piece/edits/shotBeats';
import { Family, isGroup } from '../../../piece/family';
import { withHeld } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece } from '../../../piece/schema';
import { findBeat, shotAt } from '../../../piece/timing';
import { BeatPlan } from '../../../scene/BeatPlan';
import { findCue } from '../../../scene/pieceCues';
import { moveCue } from '../sound/cueEdits';
import { moveItems } from './moveItems';

/** An onset is found to a millisecond or two, so one this close before a frame belongs to it. */
const ONSET_SLACK_SECONDS = 0.002;
/** Two strikes that sound closer than this are heard as one that stumbles. */
const FLAM_SECONDS = 0.1;

/** A group strikes as the first of its marks does. */
function firstMark(piece: Piece, id: string): Beat | undefined {
  const found = findBeat(piece, id);
  const marks = found ? withHeld(found.shot, [found.beat]).filter((beat) => !isGroup(beat)) : [];
  return marks.sort((a, b) => a.start - b.start)[0];
}

/** Seconds from a beat's start until it strikes. Nothing for one that only swells, or whose curve never gets there. */
export function strikeSeconds(piece: Piece, beat: Beat): number | undefined {
  if (isGroup(beat)) {
    const mark = firstMark(piece, beat.id);
    if (!mark) return undefined;
    // The group may be on trial at another length.
    const factor = beat.duration / findBeat(piece, beat.id)!.beat.duration;
    return strikeSeconds(piece, retimed(mark, 0, 0, factor));
  }
  const plan = BeatPlan.alone(piece, beat);
  const seconds = plan.gesture.strikeSeconds?.(plan.factsAt(0));
  return seconds === Infinity ? undefined : seconds;
}

const frameOfHit = ({ fps }: Piece, hit: number): number => frameTime(frameAt(hit + ONSET_SLACK_SECONDS, fps), fps);
const cutBefore = (piece: Piece, hit: number): number => shotAt(piece, hit + ONSET_SLACK_SECONDS).start;

/** When to start so as to strike `lead` seconds later, in the frame that is on screen at `hit`. It stays in that shot. */
export function strikingStart(piece: Piece, hit: number, lead: number): number {
  return Math.max(cutBefore(piece, hit), frameOfHit(piece, hit) - lead);
}

/** A beat that opens its shot, and still strikes after `hit`, is already under way at the cut. */
function startedBeforeCut(piece: Piece, beatId: string, hit: number): Piece {
  const found = findBeat(piece, beatId);
  if (!found || found.beat.start > 1e-4 || found.start !== cutBefore(piece, hit)) return piece;
  const { beat, shot, index } = found;
  if (Family.of(shot).inherits(beat, 'locked')) return piece;
  const start = tidy(frameOfHit(piece, hit) - (strikeSeconds(piece, beat) ?? 0) - found.start, -LIMITS.seconds, 0);
  return changeBeats(piece, index, withHeld(shot, [beat]), (each) => retimed(each, beat.start, start));
}

/** Brings the drop or the gong of a beat that strikes on `hit` exactly onto it. */
function soundOnHit(piece: Piece, beatId: string, hit: number): Piece {
  const beat = firstMark(piece, beatId);
  return (beat ? BeatPlan.alone(piece, beat).cues : []).reduce((result, { name, voice }) => {
    const cue = voice === 'water' || voice === 'gong' ? findCue(piece, `${beat!.id}/${name}`) : undefined;
    if (!cue) return result;
    // A slow beat touches the paper, and sounds, well before its ink shows.
    const isAhead = cue.start < hit && !beat?.cues?.[name]?.offset;
    return isAhead || Math.abs(cue.start - hit) < FLAM_SECONDS + 1 / piece.fps ? moveCue(result, cue.id, hit) : result;
  }, piece);
}

/** Finishes the placing of a beat that has been brought to its `strikingStart`. */
export function strikeOnHit(piece: Piece, beatId: string, hit: number): Piece {
  return soundOnHit(startedBeforeCut(piece, beatId, hit), beatId, hit);
}

/**
 * For new items: if the first beat among them starts on a marker, or on the frame nearest to one, they all move so that
 * it strikes there.
 */
export function strikeOnMarker(piece: Piece, ids: readonly string[]): Piece {
  const [first] = ids
    .flatMap((id) => findBeat(piece, id) ?? [])
    .map(({ beat, start }) => ({ beat, start: start + beat.start }))
    .sort((a, b) => a.start - b.start);
  // Markers that came along would only move with it.
  if (!first || piece.markers.some(({ id }) => ids.includes(id))) return piece;
  const isAtStart = (time: number): boolean => Math.abs(time - first.start) < 1e-4;
  const hit = piece.markers.find(({ time }) => isAtStart(time) || isAtStart(nearestFrameTime(time, piece.fps)))?.time;
  const lead = strikeSeconds(piece, first.beat);
  if (hit === undefined || lead === undefined) return piece;
  return strikeOnHit(moveItems(piece, ids, strikingStart(piece, hit, lead) - first.start), first.beat.id, hit);
}
