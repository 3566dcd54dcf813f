import type { WebGLRenderTarget } from 'three';
import type { Affine } from '../../basics/math/affine';
import type { Gpu } from '../gpu/Gpu';

export const DAMP_SHAPE = { width: 192, height: 192 };
/** They take 0.6 MB each. */
const MOST_KEPT = 128;

/** Which wetness a target holds. */
export interface DampRecord {
  /** Equal for two that have the same pixels. */
  readonly stamp: string;
  /** Equal for two that differ only in the paper under them. */
  readonly likeness: string;
  readonly fromMark: Affine;
}

/** One painter's records of the wetness that marks were laid into, by a name for each mark. */
export class Damps {
  private readonly records = new Map<string, DampRecord>();
  private readonly used = new Set<string>();

  constructor(private readonly gpu: Gpu) {}

  find(name: string): (DampRecord & { target: WebGLRenderTarget }) | undefined {
    const record = this.records.get(name);
    if (record) this.used.add(name);
    return record && { ...record, target: this.gpu.target(name, DAMP_SHAPE) };
  }

  /** A clear target to draw a record on. Those that find no room take turns on a spare. */
  open(name: string, record: DampRecord): WebGLRenderTarget {
    const hasRoom = this.records.has(name) || this.records.size < MOST_KEPT;
    if (hasRoom) this.records.set(name, record);
    this.used.add(name);
    const target = this.gpu.target(hasRoom ? name : 'spare damp', DAMP_SHAPE);
    this.gpu.clear(target);
    return target;
  }

  /** If room ran out since the last call, frees those that were not used. */
  trim(): void {
    const isShort = [...this.used].some((name) => !this.records.has(name));
    for (const name of isShort ? this.records.keys() : []) {
      if (this.used.has(name)) continue;
      this.gpu.release(name);
      this.records.delete(name);
    }
    this.used.clear();
  }
}
