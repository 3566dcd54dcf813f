import { type Beat, findGesture, type Piece, resolveParams, keyedFields, updateBeat } from '@moyun/core';
import { keyPose, type Pose, poseAt, type PoseValues, REST_POSE, type Rig } from '@moyun/core/puppet';
import type { Edit } from '../../base/document/documentStore';
import { transport } from '../../base/playback/transport';
import { select } from '../../base/selection/selection';
import { type PlacedBeat, startOf } from './beatAtPlayhead';
import { currentPuppet, type CurrentPuppet } from './currentPuppet';

/** A time of the piece in the beat's own seconds. */
const beatTime = (placed: PlacedBeat, time: number): number => Math.max(0, time - startOf(placed));

export function currentPose({ rig, placed }: CurrentPuppet, time: number): Pose {
  if (!placed) return REST_POSE;
  const own = beatTime(placed, time);
  const { amplitude } = resolveParams(findGesture('puppet')!.params, placed.beat, own);
  return poseAt(rig, placed.beat, own, amplitude as number);
}

/** The edit that changes the beat which poses the current puppet. */
export function changeMotion(change: (beat: Beat, rig: Rig, time: number) => Beat): Edit {
  return (piece: Piece) => {
    const { rig, placed } = currentPuppet(piece) ?? {};
    if (!rig || !placed) return piece;
    const changed = change(placed.beat, rig, beatTime(placed, transport.time));
    return updateBeat(piece, placed.beat.id, keyedFields(changed));
  };
}

/** Selects the beat that poses the current puppet, so that its keys show, and brings it to the stage. */
export function showCurrentBeat(): void {
  const { placed, isAtPlayhead } = currentPuppet() ?? {};
  if (!placed) return;
  select({ kind: 'beat', id: placed.beat.id });
  if (!isAtPlayhead) transport.seek(startOf(placed));
}

export function keyAtPlayhead(values: PoseValues): Edit {
  const rounded = Object.entries(values).map(([name, value]) => [name, Number(value.toFixed(2))]);
  return changeMotion((beat, rig, time) => keyPose(rig, beat, time, Object.fromEntries(rounded)));
}
