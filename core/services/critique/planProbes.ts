import { completePalette } from '../../basics/colour/palette';
import { clamp } from '../../basics/math/scalar';
import { frameCount, frameTime } from '../../basics/time/rates';
import type { Beat, Piece } from '../../piece/schema';
import { type PlacedShot, placeShots, shotsOnSheet, transitionReach } from '../../piece/timing';
import { BeatPlan } from '../../scene/BeatPlan';
import { type Showing, showingsOf, shownEntries } from '../storyboard/showings';
import { restingMoment, type Still, stillOf } from '../storyboard/stills';
import type { FrameMeasures } from './measureFrame';
import { isAccentPigment } from './pigments';
import { spread } from './spread';

const PROBES_PER_SHOT = 4;
const MOST_SHOTS = 60;
/** Over all the frames, counting a mark again in each. A mark costs a bake and a draw. */
const MOST_MARKS = 1200;
/** Moments closer than this show much the same. */
const APART_SECONDS = 0.5;

interface Moment {
  readonly shotId: string;
  /** Seconds from the start of the piece. */
  readonly time: number;
  readonly isLastFrame: boolean;
  /** The marks to draw, with their copies and their mattes. */
  readonly marks: number;
  /** The gestures on its sheet, of which a group is one, and those of them that can lay the accent colour. */
  readonly gestures: number;
  readonly accentMarks: number;
}

/** A frame to draw for `measureFrame`. */
export interface Probe {
  readonly moment: Moment;
  readonly still: Still;
  /** For a shot on a texture: the same frame with the material's own colours. */
  readonly onTexture?: Still;
}

export type MeasuredFrame = Moment & FrameMeasures;

/** With no shade to fall toward there is no vignette and no mottling, so bare paper is one exact colour. */
function evenlyLit(piece: Piece): Piece {
  const palette = completePalette(piece.palette);
  return { ...piece, palette: { ...piece.palette, ...palette, paperShade: palette.paper, paperDeep: palette.paper } };
}

/** Ink is measured on a material that keeps only its relief, whose own pattern would otherwise pass for marks. */
function probeOf(moment: Moment, coloured: Still): Probe {
  const { piece } = coloured;
  if (!piece.shots.some(({ texture }) => texture?.colour)) return { moment, still: coloured };
  const shots = piece.shots.map((shot) => (shot.texture ? { ...shot, texture: { ...shot.texture, colour: 0 } } : shot));
  return {
    moment,
    still: { ...coloured, piece: { ...piece, shots } },
    onTexture: moment.isLastFrame ? undefined : coloured,
  };
}

function mayLayAccent(piece: Piece, beat: Beat): boolean {
  return BeatPlan.alone(piece, beat).pigments.some((name) => name === 'own' || isAccentPigment(piece.palette, name));
}

function momentOf(piece: Piece, { shot, index, start }: PlacedShot, shotTime: number, isLastFrame = false): Moment {
  const gestures: Showing[][] = [];
  let since = shotTime;
  for (const each of shotsOnSheet(piece, index).reverse()) {
    if (each !== shot) since += each.duration;
    const isSeen = (showing: Showing): boolean => showing.start <= since && since < showing.goneAt;
    gestures.push(
      ...shownEntries(each)
        .map(({ showings }) => showings.filter(isSeen))
        .filter(({ length }) => length),
    );
  }
  const paintings = new Set(gestures.flat().flatMap((showing) => showing.paintings));
  return {
    ...{ shotId: shot.id, time: start + shotTime, isLastFrame, gestures: gestures.length },
    marks: [...paintings].reduce((sum, { copies }) => sum + copies, 0),
    accentMarks: gestures.filter((showings) => showings.some(({ beat }) => mayLayAccent(piece, beat))).length,
  };
}

/** Where marks come to rest, and where the shot closes. A transition may flood or bare the sheet, so none falls in one. */
function shotTimes(piece: Piece, { shot, index }: PlacedShot): number[] {
  const isEnding = index === piece.shots.length - 1 && piece.ending.kind !== 'settle';
  const opens = transitionReach(piece, index);
  const closing = Math.max(isEnding ? piece.ending.duration : transitionReach(piece, index + 1), 1 / piece.fps);
  const closes = Math.max(opens, shot.duration - closing);
  const rests = showingsOf(shot).map((showing) => clamp(restingMoment(showing), opens, closes));
  const times = [closes];
  for (const time of rests.sort((a, b) => b - a)) if (times.at(-1)! - time >= APART_SECONDS) times.push(time);
  return spread(times, PROBES_PER_SHOT).reverse();
}

function shotProbes(piece: Piece, placed: PlacedShot): Probe[] {
  if (!shotsOnSheet(piece, placed.index).some(({ beats }) => beats.length > 0)) return [];
  return shotTimes(piece, placed).map((time) =>
    probeOf(momentOf(piece, placed, time), stillOf(piece, placed.index, time)),
  );
}

function lastProbe(piece: Piece, last: PlacedShot): Probe {
  const frames = frameCount(last.start + last.shot.duration, piece.fps);
  const shotTime = Math.max(0, frameTime(frames - 1, piece.fps) - last.start);
  const { piece: alone, time } = stillOf(piece, last.index, shotTime);
  return probeOf(momentOf(piece, last, shotTime, true), { piece: { ...alone, ending: piece.ending }, time });
}

const costOf = (probes: readonly Probe[]): number => probes.reduce((sum, { moment }) => sum + moment.marks, 0);

/** The frames that stand for a piece. A long or crowded one has only some of its shots looked at, evenly spread. */
export function planProbes(original: Piece): { probes: Probe[]; skippedShots: number } {
  // Only the house style judges frames.
  if (original.houseStyle === false) return { probes: [], skippedShots: 0 };
  const piece = evenlyLit(original);
  const shots = placeShots(piece);
  const isAffordable = (probes: Probe[]): boolean => costOf(probes) <= MOST_MARKS;
  const candidates = spread(shots, MOST_SHOTS).map((placed) => shotProbes(piece, placed));
  const affordable = candidates.filter(isAffordable);
  let chosen = affordable;
  while (!isAffordable(chosen.flat())) chosen = spread(affordable, chosen.length - 1);
  const ending = [lastProbe(piece, shots.at(-1)!)];
  return {
    probes: [...chosen.flat(), ...(isAffordable(ending) && costOf(ending) > 0 ? ending : [])],
    skippedShots: shots.length - chosen.length,
  };
}
