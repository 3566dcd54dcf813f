import { addBeat, type Beat, findBeat, type Gesture, shotAt } from '@moyun/core';
import { currentPiece } from '../document/documentStore';
import { transport, useTransport } from '../playback/transport';
import { addAndSelect } from '../selection/itemKinds';

/** Adds a beat at the playhead, early enough to finish within its shot, and shows what it made. */
export function placeBeat(fields: Partial<Beat> & Pick<Beat, 'gesture' | 'duration'>): void {
  const { shot, start: shotStart } = shotAt(currentPiece(), transport.time);
  const start = Math.min(transport.time - shotStart, shot.duration - fields.duration);
  const id = addAndSelect('beat', (piece) => addBeat(piece, shot.id, { ...fields, start }));
  const beat = id === undefined ? undefined : findBeat(currentPiece(), id)?.beat;
  if (!beat || useTransport.getState().playing) return;
  transport.seek(shotStart + Math.min(beat.start + beat.duration, shot.duration - 1 / currentPiece().fps));
}

/** The first beat of a gesture looks like its tile; each one after takes the next seed. */
export function placeGesture({ name, duration }: Gesture): void {
  const others = currentPiece().shots.flatMap(({ beats }) => beats.filter(({ gesture }) => gesture === name));
  placeBeat({ gesture: name, duration, seed: others.length + 1 });
}
