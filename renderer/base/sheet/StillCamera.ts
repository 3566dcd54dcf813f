import { type Bakery, Painter } from '@moyun/core/picture';
import type { Still } from '@moyun/core/storyboard';
import type { Size } from '../controls/useSize';

/** Takes separate pictures of pieces, each from full bakes. */
export class StillCamera {
  private readonly painter: Painter;

  constructor(bakery: Bakery) {
    this.painter = new Painter(new OffscreenCanvas(1, 1), bakery);
  }

  async take({ piece, time }: Still, { width, height }: Size): Promise<ImageData> {
    const view = { time, width, height };
    await this.painter.prepare(piece, view);
    this.painter.draw(piece, view);
    const picture = new ImageData(width, height);
    this.painter.readPixels(new Uint8Array(picture.data.buffer));
    return picture;
  }

  dispose(): void {
    this.painter.dispose();
  }
}
