import {
  addBeat,
  type Beat,
  BeatPlan,
  boundsOf,
  framingOf,
  type GestureBehaviour,
  gestureOf,
  GESTURES,
  LIMITS,
  markOutline,
  type Piece,
  resolveParams,
  type Shot,
} from '@moyun/core';
import { bestMoment } from '../playback/bestMoment';
import { bakery } from '../sources/sources';
import type { Sample } from './thumbnailQueue';

/** A mark is enlarged until it spans this share of its thumbnail. */
const MARK_SHARE = 0.8;
const FIGURE_ZOOM = 4;
/** Not the seed of the scenery's own tile, so that the two are told apart. */
const SCENERY_SEED = 2;

/** Seconds after a beat ends until its mark is still. */
export function settleSeconds(piece: Piece, beat: Beat): number {
  return BeatPlan.alone(piece, beat).life.restsAt - beat.duration;
}

/** The piece with these beats on its one sheet, seen by a camera with these parameters. */
function staged(blank: Piece, beats: Beat[], params: Shot['camera']['params'] = {}): Piece {
  return { ...blank, shots: [{ ...blank.shots[0], beats, camera: { params } }] };
}

/** What passes through a landscape: a figure is followed closely, and weather is shown over scenery, which it hides. */
function passingSample(blank: Piece, beat: Beat, gesture: GestureBehaviour): Sample {
  if (gesture.tip) {
    return { piece: staged(blank, [beat], { follow: beat.id, lean: 1, zoom: FIGURE_ZOOM }), time: beat.duration / 2 };
  }
  const scenery = GESTURES.find(({ composesForFrame }) => composesForFrame);
  const fields = scenery && { gesture: scenery.name, seed: SCENERY_SEED, duration: LIMITS.minSeconds };
  const behind = fields ? addBeat(blank, blank.shots[0].id, fields).shots[0].beats : [];
  return { piece: staged(blank, [...behind, beat]), time: beat.duration + settleSeconds(blank, beat) / 4 };
}

/** One mark, large enough to read. */
export function beatSample(look: Piece, original: Beat, paper = look.paper): Sample {
  const blank = { ...look, paper };
  const beat: Beat = {
    ...original,
    start: 0,
    muted: undefined,
    keys: undefined,
    layoutKeys: undefined,
    follows: undefined,
    exit: { ...original.exit, kind: 'stay' },
  };
  const gesture = gestureOf(beat);
  if (gesture.group === 'landscape' && !gesture.composesForFrame) return passingSample(blank, beat, gesture);
  const [piece, time] = [staged(blank, [beat]), beat.duration + settleSeconds(blank, beat)];
  const corners = markOutline(piece, beat.id, { ...framingOf(piece), time, sources: bakery.sources });
  if (!corners || gesture.composesForFrame) return { piece, time };

  const [left, top, right, bottom] = boundsOf(corners);
  const growth = MARK_SHARE / Math.max(right - left, bottom - top);
  if (!Number.isFinite(growth) || growth < MARK_SHARE) return { piece, time };
  const { x, y, size } = resolveParams(gesture.params, { params: beat.params });
  const centred = { x: 0.5 + (x - (left + right) / 2) * growth, y: 0.5 + (y - (top + bottom) / 2) * growth };
  return { piece: staged(blank, [{ ...beat, params: { ...beat.params, ...centred, size: size * growth } }]), time };
}

export function shotSample(blank: Piece, shot: Shot): Sample {
  const alone = { ...shot, keepMarks: false, transition: blank.shots[0].transition };
  return { piece: { ...blank, shots: [alone] }, time: bestMoment(shot) };
}
