import { findBeat, type Gesture, addBeat, type Piece, shotAt } from '@moyun/core';
import { currentPiece } from '../document/documentStore';
import { transport, useTransport } from '../playback/transport';
import { addAndSelect } from '../selection/itemKinds';

/** Adds a beat at the playhead, early enough to finish within its shot, and shows what it made. */
export function placeBeat(duration: number, add: (piece: Piece, time: number) => Piece): void {
  const { shot, start: shotStart } = shotAt(currentPiece(), transport.time);
  const start = Math.max(0, Math.min(transport.time - shotStart, shot.duration - duration));
  const id = addAndSelect('beat', (piece) => add(piece, shotStart + start));
  const beat = id === undefined ? undefined : findBeat(currentPiece(), id)?.beat;
  if (!beat || useTransport.getState().playing) return;
  transport.seek(shotStart + Math.min(beat.start + beat.duration, shot.duration - 1 / currentPiece().fps));
}

/** The first beat of a gesture looks like its tile; each one after takes the next seed. */
export function placeGesture({ name, duration }: Gesture): void {
  const others = currentPiece().shots.flatMap(({ beats }) => beats.filter(({ gesture }) => gesture === name));
  placeBeat(duration, (piece, time) => {
    const { shot, start } = shotAt(piece, time);
    return addBeat(piece, shot.id, { gesture: name, seed: others.length + 1, start: time - start });
  });
}
