import { addBeatWith, type Beat, findBeat, type Gesture, type Piece, shotAt } from '@moyun/core';
import type { TextureSettings } from '@moyun/core/craft';
import { currentPiece } from '../document/documentStore';
import { transport, useTransport } from '../playback/transport';
import { addAndSelect } from '../selection/itemKinds';
import type { DropPlace } from './dropPlace';
import { fitInShot } from './fitInShot';

type NewBeat = Partial<Beat> & Pick<Beat, 'gesture' | 'duration'>;

type AddBeat = (piece: Piece, shotId: string, fields: NewBeat) => Piece;

/** Adds a beat and shows what it made. Given no time, it starts at the playhead, or early enough to finish in its shot. */
export function placeBeatBy(add: AddBeat, fields: NewBeat, { time, x, y }: DropPlace = {}): void {
  const { shot, start: shotStart } = shotAt(currentPiece(), time ?? transport.time);
  const { start, duration } = fitInShot(
    shot.duration,
    (time ?? transport.time) - shotStart,
    fields.duration,
    time !== undefined,
  );
  const params = { ...fields.params, ...(x !== undefined && { x }), ...(y !== undefined && { y }) };
  const id = addAndSelect('beat', (piece) => add(piece, shot.id, { ...fields, start, duration, params }));
  const beat = id === undefined ? undefined : findBeat(currentPiece(), id)?.beat;
  if (!beat || useTransport.getState().playing) return;
  transport.seek(shotStart + Math.min(beat.start + beat.duration, shot.duration - 1 / currentPiece().fps));
}

export function placeBeat(fields: NewBeat, place?: DropPlace, texture?: TextureSettings): void {
  placeBeatBy((piece, shotId, placed) => addBeatWith(piece, shotId, placed, texture), fields, place);
}

/** The first beat of a gesture looks like its tile; each one after takes the next seed. */
export function placeGesture({ name, duration }: Gesture, place?: DropPlace, fields?: Partial<Beat>): void {
  const others = currentPiece().shots.flatMap(({ beats }) => beats.filter(({ gesture }) => gesture === name));
  placeBeat({ gesture: name, duration, seed: others.length + 1, ...fields }, place);
}
