import { createPiece, frameAt, frameTime, strikeOnMarker } from '@moyun/core';
import { type Fields, paint, painter } from './picture.page';

const HIT_SECONDS = 2.025;
/** Of 255: a tenth of the way from paper to ink. */
const PLAIN_CHANGE = 25;

/** For a beat put on a marker: its inked pixels two frames before the hit, one before, and in the frame of the hit. */
export async function inkAroundHit(beat: Fields, fps: number, opensShot = false): Promise<number[]> {
  const cut = opensShot ? frameTime(frameAt(HIT_SECONDS, fps), fps) : 1;
  const beats = [{ id: 'a', start: HIT_SECONDS - cut, ...beat }];
  const shots = [{ duration: cut }, { duration: 12, keepMarks: true, beats }];
  const placed = createPiece({ fps, shots, markers: [{ time: HIT_SECONDS }] });
  const piece = strikeOnMarker(placed, ['a']);
  const pixelsOf = async (frame: number): Promise<Uint8Array> => {
    await paint(piece, { time: frameTime(frame, fps), width: 320, height: 180 });
    return painter.readPixels();
  };
  const bare = await pixelsOf(0);
  const counts = [];
  for (const before of [2, 1, 0]) {
    const pixels = await pixelsOf(frameAt(HIT_SECONDS, fps) - before);
    counts.push(pixels.filter((value, i) => i % 4 === 1 && Math.abs(value - bare[i]) > PLAIN_CHANGE).length);
  }
  return counts;
}
