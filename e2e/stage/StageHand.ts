import type { StudioUser } from '../studio/StudioUser';

/** Shares of the frame's width and height. */
export type Place = readonly [x: number, y: number];

interface Stroke {
  readonly seconds: number;
  /** A pen's force at some share of the stroke. Without it, the mouse paints. */
  force?(share: number): number;
  beforeRelease?(): Promise<unknown>;
}

const STROKE_STEPS = 24;

/** Points, drags and paints on the stage. */
export class StageHand {
  constructor(private readonly user: StudioUser) {}

  handle(kind: 'scale' | 'stretch' | 'turn' | 'pivot' | 'point' | 'pressure' | 'key' | 'step') {
    return this.user.page.locator(`[data-handle="${kind}"]`);
  }

  async click([x, y]: Place, modifier?: string) {
    const { keyboard, mouse } = this.user.page;
    const box = await this.user.preview.boundingBox();
    if (modifier) await keyboard.down(modifier);
    await mouse.click(box.x + x * box.width, box.y + y * box.height);
    if (modifier) await keyboard.up(modifier);
  }

  async drag(from: Place, to: Place, beforeRelease?: () => Promise<unknown>) {
    const { width, height } = await this.user.preview.boundingBox();
    const [dx, dy] = [(to[0] - from[0]) * width, (to[1] - from[1]) * height];
    await this.user.drag(this.user.preview, dx, dy, { at: [...from], beforeRelease });
  }

  /** Events carry their own times, so a stroke has the same timing however busy the machine is. */
  async paint(placeAt: (share: number) => Place, { seconds, force, beforeRelease }: Stroke) {
    const { page, preview } = this.user;
    const [box, input, start] = [await preview.boundingBox(), await page.context().newCDPSession(page), Date.now()];
    const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', share: number) =>
      input.send('Input.dispatchMouseEvent', {
        type,
        x: box.x + placeAt(share)[0] * box.width,
        y: box.y + placeAt(share)[1] * box.height,
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        timestamp: start / 1000 + share * seconds,
        ...(force && { pointerType: 'pen', force: force(share) }),
      });
    await send('mousePressed', 0);
    await Promise.all(Array.from({ length: STROKE_STEPS }, (_, step) => send('mouseMoved', (step + 1) / STROKE_STEPS)));
    await beforeRelease?.();
    await send('mouseReleased', 1);
    await input.detach();
  }

  /** From 0 for black to 255 for white, on screen. */
  async brightnessAt([x, y]: Place) {
    return (await this.user.colour([x - 0.003, y - 0.005, x + 0.003, y + 0.005])).green;
  }
}
