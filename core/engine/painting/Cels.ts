import type { WebGLRenderTarget } from 'three';
import type { Rect } from '../../basics/math/affine';
import type { Gpu, TargetShape } from '../gpu/Gpu';

/** What is known of one picture of carried marks. */
export interface Cel {
  /** One for each layer that it is to show. */
  stamps: readonly string[];
  /** Where those have ink, in pixels from the sheet's origin. */
  rects: readonly Rect[];
  /** What its target holds so far, and on which pixels. Once they have been looked for, also those of them that have ink. */
  drawn?: { readonly stamps: readonly string[]; readonly box: string; inked?: readonly Rect[] };
  bytes: number;
  isUsed: boolean;
}

const BYTES_PER_PIXEL = 16;
const MAX_BYTES = 512e6;

/** One painter's cels, which last for as long as each frame uses them. */
export class Cels {
  private readonly cels = new Map<string, Cel>();

  constructor(private readonly gpu: Gpu) {}

  named(name: string): Cel {
    if (!this.cels.has(name)) this.cels.set(name, { stamps: [], rects: [], bytes: 0, isUsed: true });
    return Object.assign(this.cels.get(name)!, { isUsed: true });
  }

  /** Past a memory cap, cels take turns on one target, and are drawn afresh each time. */
  targetOf(name: string, shape: TargetShape): { target: WebGLRenderTarget; isKept: boolean } {
    const cel = this.named(name);
    const others = [...this.cels.values()].reduce((sum, { bytes }) => sum + bytes, -cel.bytes);
    const bytes = BYTES_PER_PIXEL * shape.width * shape.height * (shape.attachments ?? 1);
    const isKept = others + bytes <= MAX_BYTES;
    cel.bytes = isKept ? bytes : 0;
    if (!isKept) this.gpu.release(name);
    return { target: this.gpu.target(isKept ? name : 'spare cel', shape), isKept };
  }

  /** Frees those that have not been used since the last call. */
  trim(): void {
    for (const [name, cel] of this.cels) {
      if (!cel.isUsed) this.gpu.release(name);
      if (!cel.isUsed) this.cels.delete(name);
      cel.isUsed = false;
    }
  }
}
