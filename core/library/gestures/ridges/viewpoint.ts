import { type Affine, compose, invert, placement, type Point } from '../../../basics/math/affine';
import { hashSeed } from '../../../basics/math/random';
import { clamp, smoothstep } from '../../../basics/math/scalar';
import { frameExtent } from '../../../basics/math/sheetSpace';
import type { Moment } from '../../../scene/SceneNode';
import type { RidgesSpecs } from './params';

type View = Pick<Moment<RidgesSpecs>, 'params' | 'seed' | 'aspect' | 'time' | 'duration' | 'camera' | 'toSheet'>;

/** Mist and glide go on this long after the beat ends, and slow to a stop over the last of it. */
export const DRIFT_SECONDS = 60;
const SLOWING_SECONDS = 15;

/** The glide gathers way, then has gone half its distance by this time. */
const GLIDE_START_SECONDS = 1.5;
const GLIDE_HALF_SECONDS = 8;
/** A full glide, in units of depth. The nearest ridge is one unit away. */
const FULL_GLIDE = 1.1;
/** It heads a little above the middle, as a share of the frame's height, so that summits stay in view. */
const HORIZON = -0.06;
/** A ridge fades between these magnifications. */
const FADES = [1.45, 2.4] as const;

const ATMOSPHERE = 0.45;
/** A layer at this depth moves with the paper. */
const PAPER_DEPTH = 1.2;
const PARALLAX = 0.32;
/** In sheet units. However far the camera travels, the layers never slide apart by more than it takes to go this far. */
const LONGEST_BASELINE = 0.9;

/** The share of its ink that distance leaves to a layer. */
export function airAt(depth: number): number {
  return Math.exp(-ATMOSPHERE * depth);
}

/** Seconds on a clock that keeps time with the beat's, then slows to rest. */
export function driftSeconds({ time, duration }: Pick<View, 'time' | 'duration'>): number {
  const slowing = clamp(time - (duration + DRIFT_SECONDS - SLOWING_SECONDS), 0, SLOWING_SECONDS);
  return Math.min(time, duration + DRIFT_SECONDS) - (slowing * slowing) / (2 * SLOWING_SECONDS);
}

function scaleAbout([x, y]: Point, scale: number): Affine {
  return placement(x * (1 - scale), y * (1 - scale), scale);
}

/** Moves a layer on the sheet so that the camera seems to pass it faster or slower than the paper. */
function parallax({ camera, toSheet, aspect }: View, depth: number): Affine {
  const lead = (1 + PARALLAX * PAPER_DEPTH) / (1 + PARALLAX * depth) - 1;
  const [x, y] = [camera.x, camera.y].map((at, axis) => {
    // Layers line up for a camera at rest, or for one that has come as far as it must to see the mark's centre.
    const [centre, reach] = [toSheet[4 + axis], frameExtent(aspect)[axis] / 2];
    const travelled = at - (centre - clamp(centre, -reach, reach));
    return -lead * LONGEST_BASELINE * Math.tanh(travelled / LONGEST_BASELINE);
  });
  return compose(scaleAbout([camera.x, camera.y], camera.zoom ** lead), placement(x, y));
}

export interface LayerView {
  /** Moves the layer within mark space. */
  readonly map: Affine;
  /** How much of it is left, from 1 to 0, as the glide nears it. */
  readonly presence: number;
  /** How much darker it has become for being nearer. */
  readonly clarity: number;
}

export function layerView(view: View, depth: number): LayerView {
  const { params, seed, aspect, toSheet } = view;
  const underWay = Math.hypot(Math.max(0, driftSeconds(view)), GLIDE_START_SECONDS) - GLIDE_START_SECONDS;
  const travelled = FULL_GLIDE * params.glide * (1 - 0.5 ** (underWay / GLIDE_HALF_SECONDS));
  const magnified = 1 / Math.max(1 - travelled / (1 + depth), 1 / FADES[1]);
  const glide = scaleAbout([0, HORIZON * frameExtent(aspect)[1]], magnified);
  const isRight = params.side === 'any' ? hashSeed(seed, 'side') % 2 === 1 : params.side === 'right';
  const inMark = compose(glide, [isRight ? -1 : 1, 0, 0, 1, 0, 0]);
  return {
    map: [invert(toSheet), parallax(view, depth), toSheet, inMark].reduce(compose),
    presence: 1 - smoothstep(...FADES, magnified),
    clarity: airAt(Math.max(0, depth - travelled)) / airAt(depth),
  };
}
