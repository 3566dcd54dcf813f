import type { Piece } from '../../piece/schema';
import { type PlacedShot, placeShots } from '../../piece/timing';
import { cameraAt } from '../../scene/camera';
import { framingOf } from '../../scene/edits/layoutEdits';
import type { Camera } from '../../scene/SceneNode';

const SAMPLES_PER_SECOND = 4;

export interface CameraPath extends PlacedShot {
  /** Evenly spaced, from the start of the shot to its end. */
  readonly cameras: readonly Camera[];
  readonly stepSeconds: number;
}

/** The moves of each shot's camera. Following a gesture is a move that ink allows, and is left out. */
export function* cameraPaths(piece: Piece): Generator<CameraPath> {
  for (const placed of placeShots(piece)) {
    const { camera, duration } = placed.shot;
    if (Object.keys({ ...camera.params, ...camera.keys }).length === 0) continue;
    const shot = { ...placed.shot, beats: [] };
    const steps = Math.ceil(duration * SAMPLES_PER_SECOND);
    const cameras = Array.from({ length: steps + 1 }, (_, step) =>
      cameraAt(piece, shot, (duration * step) / steps, framingOf(piece)),
    );
    yield { ...placed, cameras, stepSeconds: duration / steps };
  }
}
