import { addBeat, findGesture, setResource } from '@moyun/core';
import type { Rig } from '@moyun/core/puppet';
import type { DropPlace } from '../../../base/placing/dropPlace';
import { placeBeatBy } from '../../../base/placing/placeBeat';

/** Gives the piece the puppet, if it is new, and a beat that shows it, in one undo step. */
export function placePuppet(name: string, rig: Rig, place?: DropPlace): void {
  placeBeatBy(
    (piece, shotId, fields) => {
      const cast = setResource(piece, 'puppets', name, rig);
      const placed = addBeat(cast, shotId, fields);
      return placed === cast ? piece : placed;
    },
    { gesture: 'puppet', name, duration: findGesture('puppet')!.duration, params: { puppet: name } },
    place,
  );
}
