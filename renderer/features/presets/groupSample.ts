import { CAMERA_PARAMS, centreOf, clamp, frameExtent, framingOf, type Piece, SceneNode } from '@moyun/core';
import type { Sample } from '../../base/thumbnails/thumbnailQueue';

/** The camera closes in until the group spans this share of its thumbnail. */
const GROUP_SHARE = 0.95;
const SETTLING_SECONDS = 1.5;

/** The one group of a piece, whole and large enough to read. */
export function groupSample(piece: Piece): Sample {
  const [shot] = piece.shots;
  const beats = shot.beats.map((beat) => ({ ...beat, exit: { ...beat.exit, kind: 'stay' as const } }));
  const group = beats.find(({ parent }) => !parent);
  if (!group) return { piece, time: 0 };
  const time = group.duration + SETTLING_SECONDS;
  const { bounds } = SceneNode.of(piece, { ...shot, beats }, group, framingOf(piece), time);
  const [[width, height], [x, y]] = [frameExtent(piece.width / piece.height), centreOf(bounds)];
  const zoom = GROUP_SHARE * Math.min(width / (bounds[2] - bounds[0]), height / (bounds[3] - bounds[1]));
  const { min, max } = CAMERA_PARAMS.zoom;
  const params = { x: 0.5 + x / width, y: 0.5 + y / height, zoom: clamp(zoom, min, max) };
  return { piece: { ...piece, shots: [{ ...shot, beats, camera: { params } }] }, time };
}
