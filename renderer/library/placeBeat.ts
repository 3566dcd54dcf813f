import { addBeatWith, type Beat, findBeat, type Gesture, shotAt } from '@moyun/core';
import type { TextureSettings } from '@moyun/core/craft';
import { currentPiece } from '../document/documentStore';
import type { DropPlace } from '../dropping/dropPlace';
import { transport, useTransport } from '../playback/transport';
import { addAndSelect } from '../selection/itemKinds';

type NewBeat = Partial<Beat> & Pick<Beat, 'gesture' | 'duration'>;

/** Adds a beat and shows what it made. Given no time, it starts at the playhead, or early enough to finish in its shot. */
export function placeBeat(fields: NewBeat, { time, x, y }: DropPlace = {}, texture?: TextureSettings): void {
  const { shot, start: shotStart } = shotAt(currentPiece(), time ?? transport.time);
  const start =
    time === undefined ? Math.min(transport.time - shotStart, shot.duration - fields.duration) : time - shotStart;
  const params = { ...fields.params, ...(x !== undefined && { x }), ...(y !== undefined && { y }) };
  const id = addAndSelect('beat', (piece) => addBeatWith(piece, shot.id, { ...fields, start, params }, texture));
  const beat = id === undefined ? undefined : findBeat(currentPiece(), id)?.beat;
  if (!beat || useTransport.getState().playing) return;
  transport.seek(shotStart + Math.min(beat.start + beat.duration, shot.duration - 1 / currentPiece().fps));
}

/** The first beat of a gesture looks like its tile; each one after takes the next seed. */
export function placeGesture({ name, duration }: Gesture, place?: DropPlace, fields?: Partial<Beat>): void {
  const others = currentPiece().shots.flatMap(({ beats }) => beats.filter(({ gesture }) => gesture === name));
  placeBeat({ gesture: name, duration, seed: others.length + 1, ...fields }, place);
}
