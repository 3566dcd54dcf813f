import { padRect, unionOf } from '../../basics/math/affine';
import { clamp } from '../../basics/math/scalar';
import type { Piece, Shot } from '../../piece/schema';
import { cameraAt, cameraTimes } from '../../scene/camera';
import type { Scene } from '../../scene/frameScenes';
import type { ShotPlan } from '../../scene/shotPlan';
import type { Framing, View } from '../../scene/view';
import type { Grid } from '../marks/grid';

/** A scene, with where its picture is kept from one frame to the next. */
export interface GriddedScene extends Scene {
  /** Absent when every frame is drawn afresh, on the frame's own pixels. */
  readonly grid?: Grid;
  /** Whether that grid is the frame's own pixels, as under a still camera. */
  readonly isGridInFrame: boolean;
  /** At any time in its shot. */
  readonly cameraMoves: boolean;
  /** The vignette belongs to the frame, so a region of the sheet has none. */
  readonly hasVignette: boolean;
}

const CAMERA_SAMPLES = 96;
/** Resampling at nearly 1:1 sends bands of blur across fine grain; a finer grid breaks them up. */
const OVERSAMPLING = 1.2;
/** From this many pixels on the shorter side, the grain spans several and needs no oversampling. */
const SMOOTH_SIDE = 1300;
const MARGIN = 0.004;
const MAX_SIDE = 8192;
const MAX_PIXELS = 20e6;
/** A sheet grid this many times the frame costs more than it saves. */
const MAX_FRAMES = 4.5;

/**
 * A grid fixed to the sheet that holds all that a shot's camera sees. A moving camera gets one only if it stays near,
 * and if there are marks to flatten on it.
 */
function sheetGrid(piece: Piece, shot: Shot, framing: Framing, canFlatten: boolean): Grid | undefined {
  const { width, height } = framing;
  const cameras = cameraTimes(shot, CAMERA_SAMPLES, framing.layout).map((time) => cameraAt(piece, shot, time, framing));
  const seen = unionOf(cameras.map(({ view }) => view));
  const isStill = cameras.every(({ view }) => view.every((edge, index) => edge === seen[index]));
  if (isStill) return { width, height, region: seen };
  if (!canFlatten) return undefined;

  const shorterSide = Math.min(width, height);
  const closest = cameras.reduce((zoom, camera) => Math.max(zoom, camera.zoom), 0);
  const scale = shorterSide * closest * clamp(SMOOTH_SIDE / shorterSide, 1, OVERSAMPLING);
  const [left, top, right, bottom] = padRect(seen, MARGIN);
  const [columns, rows] = [Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale)];
  const fits =
    Math.max(columns, rows) <= MAX_SIDE && columns * rows <= Math.min(MAX_PIXELS, MAX_FRAMES * width * height);
  return fits
    ? { width: columns, height: rows, region: [left, top, left + columns / scale, top + rows / scale] }
    : undefined;
}

const known = new WeakMap<ShotPlan, Map<number, Grid | undefined>>();

export function withGrid(piece: Piece, scene: Scene, view: View): GriddedScene {
  const framing = { ...view, ...view.frame };
  const { plan, camera, shotIndex } = scene;
  const byWidth = known.get(plan) ?? new Map<number, Grid | undefined>();
  // Nothing above a mark that moves with the camera can be flattened.
  const canFlatten = !plan.beats[0]?.plan.gesture.movesWithCamera;
  if (!byWidth.has(framing.width))
    known.set(plan, byWidth.set(framing.width, sheetGrid(piece, piece.shots[shotIndex], framing, canFlatten)));
  const planned = byWidth.get(framing.width);
  const cameraMoves = planned?.width !== framing.width || planned.height !== framing.height;
  if (view.region) {
    const grid = { width: view.width, height: view.height, region: view.region };
    return { ...scene, grid, isGridInFrame: true, cameraMoves, hasVignette: false };
  }
  // The grid comes from samples of the camera's path, which a sharp move can slip between.
  const region = planned && padRect(planned.region, 1e-9);
  const holdsView = region && unionOf([region, camera.view]).every((edge, side) => edge === region[side]);
  const grid = holdsView ? planned : undefined;
  const isGridInFrame = grid?.width === framing.width && grid.region.every((edge, side) => edge === camera.view[side]);
  return { ...scene, grid, isGridInFrame, cameraMoves, hasVignette: true };
}
