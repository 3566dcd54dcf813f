import { frameAt, type Piece } from '@moyun/core';
import type { Painter, View } from '@moyun/core/picture';
import { bakery } from '../../base/sources/sources';
import { lookOf } from './looksAlike';
import { LoopCache } from './LoopCache';

/** An eighth of the machine's memory, which browsers report in gigabytes, and a gigabyte at most. */
const CAP_BYTES = (Math.min(8, (navigator as { deviceMemory?: number }).deviceMemory ?? 4) * 1e9) / 8;

/** Shows frames that were drawn before, on a canvas that lies over the painter's. Views are at full size. */
export class Replay {
  private readonly cache = new LoopCache(CAP_BYTES);
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Call first for each frame. An edit of the sound alone keeps the cache. */
  goTo(piece: Piece, { width, height, layout, time, pass, region }: View): void {
    const { shots, fps } = piece;
    this.cache.holdFor([...lookOf(piece), shots, fps, width, height, layout, pass, region?.join(), bakery.sources]);
    this.frame = frameAt(time, fps);
  }

  /** Notes that the frame is being played. It is worth keeping if it was played before, and there is room. */
  play({ width, height }: View): boolean {
    return this.cache.reach(this.frame) && this.cache.hasRoomFor(4 * width * height);
  }

  keep(painter: Painter): void {
    this.cache.keep(this.frame, painter.readPixels() as Uint8Array<ArrayBuffer>);
  }

  /** Says whether it had the frame. */
  show({ width, height }: View): boolean {
    const pixels = this.cache.get(this.frame);
    if (!pixels) return false;
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d', { alpha: false })!;
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
    canvas.hidden &&= false;
    return true;
  }

  hide(): void {
    this.canvas.hidden ||= true;
  }
}
