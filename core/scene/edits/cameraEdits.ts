import type { Point } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import { keysIn, resolveParams, seenIn } from '../../basics/params/resolve';
import { keyAt, setKeys, setParam, toggleKey } from '../../piece/edits/paramEdits';
import { updateShot } from '../../piece/edits/shotEdits';
import type { Piece, Shot } from '../../piece/schema';
import { CAMERA_PARAMS } from '../../piece/settings';
import { cameraAt } from '../camera';
import type { Framing } from '../view';
import { editIn } from './layoutEdits';

/** The values that say where the camera's rectangle lies. */
const FRAMING_PARAMS = ['x', 'y', 'zoom'] as const;

/** A shot's camera in one frame, `shotTime` seconds into the shot. */
export interface CameraMoment {
  readonly shotId: string;
  readonly shotTime: number;
  readonly framing: Framing;
}

type CameraValues = Shot['camera'];

function editCamera(
  piece: Piece,
  { shotId, framing }: CameraMoment,
  edit: (seen: CameraValues, shot: Shot) => CameraValues,
): Piece {
  return updateShot(piece, shotId, (shot) => ({
    camera: editIn(shot.camera, CAMERA_PARAMS, framing.layout, (seen) => edit(seen, shot)),
  }));
}

/** The times within a shot at which its camera's place or zoom has a key, in order. */
export function cameraKeyTimes(shot: Shot, layout?: string): number[] {
  const times = FRAMING_PARAMS.flatMap((name) => keysIn(shot.camera, name, layout) ?? []).map(({ time }) => time);
  return [...new Set(times)].filter((time) => time >= 0 && time <= shot.duration).sort((a, b) => a - b);
}

export function hasCameraKey(shot: Shot, shotTime: number, layout?: string): boolean {
  return FRAMING_PARAMS.some((name) => keyAt(seenIn(shot.camera, layout), name, shotTime));
}

/** Moves the camera's rectangle over the sheet by just that much, whatever drifts it or draws it along. */
export function panCamera(piece: Piece, moment: CameraMoment, offset: Point): Piece {
  const { shotTime, framing } = moment;
  const extent = frameExtent(framing.width / framing.height);
  return editCamera(piece, moment, (seen, shot) => {
    const ownShare = 1 - cameraAt(piece, shot, shotTime, framing).lean;
    const values = resolveParams(CAMERA_PARAMS, seen, shotTime);
    const placeKeys = seen.keys?.x ?? seen.keys?.y ?? [];
    return (['x', 'y'] as const).reduce((camera, name, axis) => {
      if (!offset[axis] || !ownShare) return camera;
      // An axis without keys takes the other's, or the whole path would move with this one point of it.
      const keys = placeKeys.map((key) => ({ ...key, value: values[name] }));
      const keyed = camera.keys?.[name] ? camera : setKeys(camera, CAMERA_PARAMS, name, keys);
      return setParam(keyed, CAMERA_PARAMS, name, values[name] + offset[axis] / extent[axis] / ownShare, shotTime);
    }, seen);
  });
}

/** Makes the camera's rectangle that many times as large, about its centre. */
export function resizeCamera(piece: Piece, moment: CameraMoment, scale: number): Piece {
  return editCamera(piece, moment, (seen) => {
    const { zoom } = resolveParams(CAMERA_PARAMS, seen, moment.shotTime);
    return setParam(seen, CAMERA_PARAMS, 'zoom', zoom / scale, moment.shotTime);
  });
}

/** Keys the camera's place and zoom together or, if any of them has a key there, takes those away. */
export function toggleCameraKey(piece: Piece, moment: CameraMoment): Piece {
  return editCamera(piece, moment, (seen) => {
    const keyed = FRAMING_PARAMS.filter((name) => keyAt(seen, name, moment.shotTime));
    const names = keyed.length ? keyed : [...FRAMING_PARAMS];
    return names.reduce((camera, name) => toggleKey(camera, CAMERA_PARAMS, name, moment.shotTime), seen);
  });
}
