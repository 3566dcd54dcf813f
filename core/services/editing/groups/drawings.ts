// A drawing is a group of painted strokes, or one such stroke by itself.
import { type Affine, compose, invert } from '../../../basics/math/affine';
import { GESTURES } from '../../../library/gestures/registry';
import { updateBeat } from '../../../piece/edits/beatEdits';
import { merged, sameValue } from '../../../piece/edits/change';
import { keyedFields } from '../../../piece/edits/paramEdits';
import { refollowed, relinked } from '../../../piece/edits/shotBeats';
import { Family, isGroup } from '../../../piece/family';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { findBeat, shotAt } from '../../../piece/timing';
import type { Painting } from '../../../scene/painting';
import { sheetNodes } from '../../../scene/picking';
import type { Framing, View } from '../../../scene/view';
import { carried } from '../folding/carried';
import { toParentAt } from '../folding/inherit';
import { stretchBeats } from './spreadInTime';
import { groupBeats, withPivotAmid } from './groupBeats';

const BRUSHED = GESTURES.find(({ brushTool }) => brushTool)!;
export const BRUSH_TOOL = BRUSHED.brushTool!;

/** Between two strokes, at the pace of the hand. */
const LIFT_SECONDS = 0.12;
/** Left to itself, a drawing keeps the pace of the hand until it would take this share of its shot, or this long. */
const USUAL_LENGTH = { share: 0.6, seconds: 10 };

export interface Drawing {
  /** The group, or the one stroke. */
  readonly beat: Beat;
  readonly strokes: readonly Beat[];
}

const isPainted = ({ gesture, params }: Beat): boolean => gesture === BRUSHED.name && Array.isArray(params.path);
const endOf = ({ start, duration }: Beat): number => start + duration;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 0.01 * b;

/** The brush leaves alone what is hidden or locked. */
function paintable(shot: Shot, id = ''): Beat | undefined {
  const family = Family.of(shot);
  const beat = family.byId.get(id);
  return beat && !family.inherits(beat, 'locked') && !family.inherits(beat, 'muted') ? beat : undefined;
}

/** The drawing of a shot that a beat is, or is a stroke of. */
export function drawingOf(shot: Shot, id?: string): Drawing | undefined {
  const [family, beat] = [Family.of(shot), paintable(shot, id)];
  if (!beat) return undefined;
  const group = isGroup(beat) ? beat : family.parentOf(beat);
  const strokes = group ? family.childrenOf(group) : [];
  if (group && strokes.length && strokes.every(isPainted)) return { beat: group, strokes };
  return isPainted(beat) ? { beat, strokes: [beat] } : undefined;
}

/** How many times as long as the hand a drawing takes, by the middle one of its strokes. */
function paceOf(strokes: readonly Beat[]): number {
  const paces = strokes.flatMap(({ duration, handSeconds }) => (handSeconds ? duration / handSeconds : []));
  return paces.sort((a, b) => a - b)[Math.floor(paces.length / 2)] ?? 1;
}

/** Times a new stroke to follow a drawing's others. One that has left the pace of the hand keeps its length. */
function appended(piece: Piece, shot: Shot, { beat, strokes }: Drawing, stroke: Beat): Piece {
  const from = Math.min(...strokes.map(({ start }) => start));
  const length = Math.max(...strokes.map(endOf)) - from;
  const pace = paceOf(strokes);
  const [lift, added] = [LIFT_SECONDS * pace, stroke.duration * pace];
  const usual = isNear(pace, 1) ? Math.min(USUAL_LENGTH.share * shot.duration, USUAL_LENGTH.seconds) : 0;
  const wanted = Math.min(length + lift + added, Math.max(length, usual));
  const factor = wanted / (length + lift + added);
  const start = wanted > length ? Math.max(0, Math.min(from, shot.duration - 1 / piece.fps - wanted)) : from;

  const ids = strokes.map(({ id }) => id);
  const fitted = stretchBeats(updateBeat(piece, beat.id, { start }), ids, length * factor);
  return updateBeat(fitted, stroke.id, { start: start + (length + lift) * factor, duration: added * factor });
}

/** In every frame, a new stroke lies beside the drawing's first as it does in the frame that it was painted in. */
function joinedInEveryFrame(piece: Piece, view: View, first: Beat, stroke: Beat): Piece {
  if (!piece.layouts) return piece;
  const time = endOf(first);
  const placeOf = (beat: Beat, framing: Framing): Affine => toParentAt(piece, beat, framing, time);
  const beside = compose(invert(placeOf(first, view)), placeOf(stroke, view));
  const mapIn = (framing: Framing): Affine =>
    [placeOf(first, framing), beside, invert(placeOf(stroke, framing))].reduce(compose);
  return updateBeat(piece, stroke.id, keyedFields(carried(piece, stroke, mapIn, time)));
}

/** A drawing that has not been moved, nor given a pivot by hand, turns about its middle as it grows. */
function recentred(piece: Piece, before: Piece, shot: Shot, { beat, strokes }: Drawing): Piece {
  const names = [beat.params, ...Object.values(beat.layouts ?? {})].flatMap((values) => Object.keys(values));
  const isAtRest = !beat.keys && !beat.layoutKeys && names.every((name) => name.startsWith('pivot'));
  if (!isAtRest || !sameValue(withPivotAmid(before, shot, beat, strokes), beat)) return piece;
  const now = findBeat(piece, beat.id)!;
  const { params, layouts } = withPivotAmid(piece, now.shot, now.beat, Family.of(now.shot).childrenOf(now.beat));
  return updateBeat(piece, beat.id, { params, layouts });
}

/** The new group of a drawing takes over the part that its first stroke played: as a matte, with one, followed or leaving. */
function standingIn(piece: Piece, firstId: string, name?: string): Piece {
  const { shot, index, beat: first } = findBeat(piece, firstId)!;
  const [group, heir] = [Family.of(shot).parentOf(first)!, new Map([[firstId, first.parent!]])];
  const partOf = ({ matte, matteInverted, exit }: Beat) => ({ matte, matteInverted, exit });
  const swapped = new Map([
    [first, merged(first, partOf(group))],
    [group, merged(group, { ...partOf(first), name })],
  ]);
  const beats = shot.beats.map((beat) => swapped.get(beat) ?? relinked(beat, heir));
  return { ...piece, shots: piece.shots.with(index, { ...shot, beats, camera: refollowed(shot.camera, heir) }) };
}

/**
 * Adds a painted stroke to the drawing that `id` names in the shot in view; a second stroke makes a group called
 * `name`. If `id` names another kind of group, a new drawing starts inside that, and otherwise on the sheet.
 */
export function paintInto(piece: Piece, view: View, painting: Painting, id?: string, name?: string): Piece {
  const { shot, index } = shotAt(piece, view.time);
  const drawing = drawingOf(shot, id);
  const chosen = drawing?.beat ?? paintable(shot, id);
  const group = chosen && isGroup(chosen) ? chosen : drawing && Family.of(shot).parentOf(drawing.beat);
  const toSheet = group && sheetNodes(piece, view, [group.id])[0].toSheet;
  const painted = BRUSH_TOOL.paint(piece, view, { ...painting, toSheet, followsOn: Boolean(drawing) });
  if (painted === piece) return piece;

  const stroke = painted.shots[index].beats.at(-1)!;
  const timed = drawing
    ? appended(joinedInEveryFrame(painted, view, drawing.strokes[0], stroke), shot, drawing, stroke)
    : painted;
  const joined = updateBeat(timed, stroke.id, { parent: group?.id, handSeconds: stroke.duration });
  if (!drawing) return joined;
  if (drawing.beat === group) return recentred(joined, piece, shot, drawing);
  const grouped = groupBeats(joined, [drawing.beat.id, stroke.id]);
  return grouped === joined ? joined : standingIn(grouped, drawing.beat.id, name);
}

/** For showing only: some strokes are whole and dry at any time, and meet one another as they do in the film. */
export function withStrokesFinished(piece: Piece, ids: readonly string[]): Piece {
  const chosen = new Set(ids);
  const finished = (beat: Beat): Beat =>
    chosen.has(beat.id)
      ? { ...beat, start: beat.start - 2 * LIMITS.seconds, exit: { ...beat.exit, kind: 'stay' } }
      : beat;
  const shots = piece.shots.map((shot) =>
    shot.beats.some(({ id }) => chosen.has(id)) ? { ...shot, beats: shot.beats.map(finished) } : shot,
  );
  return { ...piece, shots };
}
