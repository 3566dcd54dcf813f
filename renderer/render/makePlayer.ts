import { toBase64 } from '@exodus/bytes/base64.js';
import { frameCount as framesIn, frameTime, gatherPiece, type Piece, pieceDuration, type Sources } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { encodeOpus, type Soundtrack } from '@moyun/core/encoding';
import { excerptOf, extentOf, packGathered, parkedBeats } from '@moyun/core/excerpt';
import { bakeryOf } from '../base/baking/createBakery';
import { type PlayerPayload, playerPage } from '../player/playerPage';

async function builtFile(name: string): Promise<string> {
  const response = await fetch(`../player/${name}`);
  if (!response.ok) throw new Error(`the player's ${name} is missing from this copy of Moyun`);
  return response.text();
}

/** The picture is drawn as it plays. The sound is mixed here, so that it starts at once and no whole track is given away. */
export async function makePlayer(
  piece: Piece,
  sources: Sources,
  { width, height, layout, pass, firstFrame, frameCount }: RenderTask,
  sound: Soundtrack,
  onProgress: (share: number) => void,
): Promise<Uint8Array> {
  const view = { width, height, layout, pass, sources };
  await gatherPiece(piece, view);
  const end = firstFrame + frameCount;
  // The moment after a range's last frame may belong to the next shot.
  const lastSeconds = frameTime(end < framesIn(pieceDuration(piece), piece.fps) ? end - 1 : end, piece.fps);
  const times = Array.from({ length: frameCount }, (_, frame) => frameTime(firstFrame + frame, piece.fps));
  const bakery = bakeryOf(sources);
  const parked = await parkedBeats(piece, view, [...times, lastSeconds], bakery).finally(() => bakery.dispose());
  const excerpt = excerptOf(piece, view, extentOf(piece, view, times[0], lastSeconds, parked));
  const gathered = new Map<string, string[]>();
  for (const [key, bytes] of await packGathered(excerpt, sources)) {
    const packed = toBase64(bytes);
    gathered.set(packed, [...(gathered.get(packed) ?? []), key]);
  }
  const payload: PlayerPayload = {
    text: JSON.stringify(excerpt.piece),
    view: { ...excerpt.framing, pass },
    firstFrame,
    frameCount,
    lastSeconds,
    gathered: [...gathered],
    sound: toBase64(await encodeOpus(sound, onProgress)),
  };
  const [script, licences] = await Promise.all(['player.js', 'LICENSES.md'].map(builtFile));
  return new TextEncoder().encode(playerPage({ title: piece.title, payload, script, licences }));
}
