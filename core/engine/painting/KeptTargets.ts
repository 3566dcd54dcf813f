import type { WebGLRenderTarget } from 'three';
import type { Gpu, TargetShape } from '../gpu/Gpu';

/** Small drawings that last for as long as each frame uses them. Past `most`, the others take turns on a spare. */
export class KeptTargets {
  private readonly kept = new Map<string, { stamp: string; isUsed: boolean }>();

  constructor(
    private readonly gpu: Gpu,
    private readonly spare: string,
    private readonly most: number,
  ) {}

  /** Unless the target already shows what `stamp` stands for, the caller must draw that. */
  targetOf(name: string, stamp: string, shape: TargetShape): { target: WebGLRenderTarget; isDrawn: boolean } {
    const before = this.kept.get(name);
    if (!before && this.kept.size >= this.most) return { target: this.gpu.target(this.spare, shape), isDrawn: false };
    this.kept.set(name, { stamp, isUsed: true });
    return { target: this.gpu.target(name, shape), isDrawn: before?.stamp === stamp };
  }

  /** Frees those that have not been used since the last call. */
  trim(): void {
    for (const [name, each] of this.kept) {
      if (!each.isUsed) this.gpu.release(name);
      if (!each.isUsed) this.kept.delete(name);
      each.isUsed = false;
    }
  }
}
