import { clamp, smoothstep } from '../basics/math/scalar';
import type { Piece, Shot } from '../piece/schema';
import { SHOT_TEXTURE_SETTINGS } from '../piece/settings';
import { pieceDuration, type PlacedShot, placeShots, shotAt, transitionReach } from '../piece/timing';
import { cameraAt } from './camera';
import { type Camera, SceneNode } from './SceneNode';
import { shotPlan, type ShotPlan } from './shotPlan';
import type { View } from './view';

/** What a transition or an ending lays over a shot. */
export interface Transition {
  readonly kind: Exclude<Shot['transition']['kind'], 'cut'>;
  /** From -1 (about to begin) through 0 (hiding everything, at the cut) to 1 (gone). */
  readonly phase: number;
  readonly seed: number;
}

/** One shot as one frame shows it. */
export interface Scene {
  readonly shotIndex: number;
  readonly plan: ShotPlan;
  readonly camera: Camera;
  /** The marks that show, bottom first. Mattes are reached through them. */
  readonly nodes: readonly SceneNode[];
  readonly transition?: Transition;
  readonly opacity: number;
}

/** The part of a transition, on each side of the cut, in which one sheet fades into the other. */
const CROSSFADE = 0.12;
/** Only a flood hides the ground itself, so under any other transition a change of texture needs longer, or it would flash. */
const TEXTURE_CROSSFADE = 0.6;
/** An ending holds on bare paper for this share of its time. */
const ENDING_REST = 0.08;
/** A camera is moving if it will be elsewhere after this long. */
const MOMENT_SECONDS = 0.02;

/** A sum of shots differs in its last bits once an earlier one is retimed, which must not change a pixel of this one. */
export const timeSince = (start: number, { time }: View): number => Math.round((time - start) * 1e9) / 1e9;

function sceneOf(
  piece: Piece,
  { shot, index, start }: PlacedShot,
  view: View,
  transition?: Transition,
  opacity = 1,
): Scene {
  const plan = shotPlan(piece, index, view);
  const time = timeSince(start, view);
  const [seen, next] = [time, time + MOMENT_SECONDS].map((at) => cameraAt(piece, shot, at, view));
  const camera = view.region ? { ...seen, view: view.region } : seen;
  const outlook = { camera, isCameraMoving: String(seen.view) !== String(next.view) };
  const beats = view.pass === 'paper' ? [] : plan.beats.filter(({ matteRoot }) => !matteRoot);
  const nodes = beats.map((placed) => new SceneNode(placed, time - placed.start, outlook));
  return { shotIndex: index, plan, camera, nodes: nodes.filter(({ isShown }) => isShown), transition, opacity };
}

function haveOneGround(a: Shot, b: Shot): boolean {
  const names = Object.keys(SHOT_TEXTURE_SETTINGS) as (keyof typeof SHOT_TEXTURE_SETTINGS)[];
  return names.every((name) => a.texture?.[name] === b.texture?.[name]);
}

function transitionScenes(piece: Piece, view: View, from?: PlacedShot, to?: PlacedShot): Scene[] | undefined {
  if (!from || !to) return undefined;
  const { kind } = to.shot.transition;
  if (kind === 'cut') return undefined;
  const phase = timeSince(to.start, view) / transitionReach(piece, to.index);
  if (Math.abs(phase) >= 1) return undefined;
  // A flood is ink, which clean paper goes without.
  const transition = {
    kind: view.pass === 'paper' ? 'dissolve' : kind,
    phase,
    seed: shotPlan(piece, from.index, view).sheetSeed,
  };
  const isNewGround = kind !== 'flood' && !haveOneGround(from.shot, to.shot);
  const crossfade = isNewGround ? TEXTURE_CROSSFADE : CROSSFADE;
  const arrived = smoothstep(-crossfade, crossfade, phase);
  if (arrived === 0 || arrived === 1) return [sceneOf(piece, arrived ? to : from, view, transition)];
  // Over so long a fade the transition lifts, and would let each shot's ink show on the other's side of the cut.
  const [leaving, arriving] = [Math.min, Math.max].map((limit) =>
    isNewGround ? { ...transition, phase: limit(phase, 0) } : transition,
  );
  return [sceneOf(piece, from, view, leaving), sceneOf(piece, to, view, arriving, arrived)];
}

function endingTransition(piece: Piece, view: View): Transition | undefined {
  const end = pieceDuration(piece);
  const share = 1 + timeSince(end, view) / Math.min(piece.ending.duration, end);
  if (piece.ending.kind === 'settle' || share <= 0) return undefined;
  return { kind: 'dissolve', phase: clamp(share / (1 - ENDING_REST)) - 1, seed: piece.seed };
}

/** The one or two shots that a frame shows, bottom first. */
export function frameScenes(piece: Piece, view: View): Scene[] {
  const shots = placeShots(piece);
  const { index } = shotAt(piece, view.time);
  // Transitions and endings belong to the frame.
  if (view.region) return [sceneOf(piece, shots[index], view)];
  const scenes = transitionScenes(piece, view, shots[index - 1], shots[index]) ??
    transitionScenes(piece, view, shots[index], shots[index + 1]) ?? [sceneOf(piece, shots[index], view)];
  const ending = endingTransition(piece, view);
  // Where the two overlap, whichever hides more is the one that shows.
  const hidesMore = (transition?: Transition): boolean =>
    !!ending && (!transition || -ending.phase < Math.abs(transition.phase));
  return scenes.map((scene) => (hidesMore(scene.transition) ? { ...scene, transition: ending } : scene));
}
