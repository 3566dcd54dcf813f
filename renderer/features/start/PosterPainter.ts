import { type Piece, placeShots, Sources } from '@moyun/core';
import { type Bakery, Painter } from '@moyun/core/picture';
import { createBakery } from '../../base/baking/createBakery';
import { fitWithin } from '../../base/controls/useSize';
import { host } from '../../base/host/host';
import { bestMoment } from '../../base/playback/bestMoment';
import { releaseContext } from '../../base/viewport/releaseContext';

/** Sharp at twice the size of the largest card. */
const ROOM = { width: 576, height: 324 };
const JPEG = { type: 'image/jpeg', quality: 0.9 };

/** The fullest shot, at its best. */
function posterTime(piece: Piece): number {
  const { shot, start } = placeShots(piece).reduce((a, b) => (b.shot.beats.length >= a.shot.beats.length ? b : a));
  return start + bestMoment(shot);
}

/** Paints pieces that are not open, one at a time. They have files of their own, and so a bakery of their own. */
export class PosterPainter {
  private tools?: { surface: OffscreenCanvas; bakery: Bakery; painter: Painter };
  private last: Promise<unknown> = Promise.resolve();

  /** Gives a JPEG. Rejects if `signal` has withdrawn the request before its turn. */
  paint(piece: Piece, handle: string, signal: AbortSignal): Promise<Blob> {
    const job = async (): Promise<Blob> => {
      signal.throwIfAborted();
      const { surface, bakery, painter } = (this.tools ??= PosterPainter.createTools());
      bakery.sources = new Sources((path) => host.readSource(handle, path));
      const view = { time: posterTime(piece), ...fitWithin(piece, ROOM) };
      // With a source missing, the rest of the picture is still worth showing.
      const isWhole = await painter.prepare(piece, view).then(
        () => true,
        () => false,
      );
      signal.throwIfAborted();
      painter.draw(piece, view);
      const poster = await surface.convertToBlob(JPEG);
      if (isWhole) host.keepPoster(handle, new Uint8Array(await poster.arrayBuffer())).catch(() => {});
      return poster;
    };
    return (this.last = this.last.then(job, job));
  }

  dispose(): void {
    this.tools?.painter.dispose();
    this.tools?.bakery.dispose();
    if (this.tools) releaseContext(this.tools.surface);
    this.tools = undefined;
  }

  private static createTools(): NonNullable<PosterPainter['tools']> {
    const [surface, bakery] = [new OffscreenCanvas(ROOM.width, ROOM.height), createBakery()];
    return { surface, bakery, painter: new Painter(surface, bakery) };
  }
}
