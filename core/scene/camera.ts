import type { Point } from '../basics/math/affine';
import { clamp, mix, smoothstep } from '../basics/math/scalar';
import { frameExtent, sheetPoint } from '../basics/math/sheetSpace';
import { keyTimes, resolveParams, seenIn } from '../basics/params/resolve';
import type { Piece, Shot } from '../piece/schema';
import { CAMERA_PARAMS } from '../piece/settings';
import { type Camera, SceneNode } from './SceneNode';
import type { Framing } from './view';

/** A following camera averages the tip over this long on each side, as an operator's hand would. */
const FOLLOW_SECONDS = 0.9;
const FOLLOW_SAMPLES = 12;
/** The share of a push that eases in and out; the rest is steady, so that a cut does not land on a stop. */
const PUSH_EASING = 0.6;

function smoothedTip(node: SceneNode): Point {
  let [sumX, sumY] = [0, 0];
  for (let sample = 0; sample < FOLLOW_SAMPLES; sample++) {
    const offset = (2 * sample + 1) / FOLLOW_SAMPLES - 1;
    const weight = (1 + Math.cos(Math.PI * offset)) / FOLLOW_SAMPLES;
    const { tip, depth } = node.at(node.age + offset * FOLLOW_SECONDS);
    // The camera passes a deep mark slowly, so it has further to go.
    sumX += weight * tip[0] * (1 + depth);
    sumY += weight * tip[1] * (1 + depth);
  }
  return [sumX, sumY];
}

/**
 * Where the camera is, `shotTime` seconds into a shot, and the share of that place which it owes to what it follows.
 * Outside the shot it waits at the nearer end.
 */
export function cameraAt(piece: Piece, shot: Shot, shotTime: number, framing: Framing): Camera & { lean: number } {
  const time = clamp(shotTime, 0, shot.duration);
  const share = time / shot.duration;
  const aspect = framing.width / framing.height;
  const values = resolveParams(CAMERA_PARAMS, shot.camera, time, framing.layout);
  let [x, y] = sheetPoint(values.x + values.driftX * time, values.y + values.driftY * time, aspect);
  const followed = values.follow ? shot.beats.find(({ id }) => id === values.follow) : undefined;
  const lean = followed ? values.lean * smoothstep(-FOLLOW_SECONDS, 2 * FOLLOW_SECONDS, time - followed.start) : 0;
  if (followed) {
    const tip = smoothedTip(SceneNode.of(piece, shot, followed, framing, time - followed.start));
    [x, y] = [mix(x, tip[0], lean), mix(y, tip[1], lean)];
  }
  const zoom = values.zoom * (1 + values.push * mix(share, smoothstep(0, 1, share), PUSH_EASING));
  const [halfWidth, halfHeight] = frameExtent(aspect).map((side) => side / zoom / 2);
  return { x, y, zoom, lean, view: [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight] };
}

/** The times of a shot that show where its camera goes, in order: its keys, and even steps from start to end. */
export function cameraTimes(shot: Shot, steps: number, layout?: string): number[] {
  const even = Array.from({ length: steps + 1 }, (_, step) => (shot.duration * step) / steps);
  return [...even, ...keyTimes(seenIn(shot.camera, layout))].sort((a, b) => a - b);
}
