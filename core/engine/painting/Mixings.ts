import type { Mixed } from '../../materials/wetSheet/Source';
import type { Pool } from '../../scene/placeShot';
import type { SceneNode } from '../../scene/SceneNode';
import type { Bakery } from '../baking/Bakery';
import { mixRequest } from '../baking/mixRequest';
import type { Outcome } from '../baking/requests';
import { MixedMark } from './MixedMark';

/** What a wet sheet has made of a pool. */
export interface Mixing {
  /** The side of a cell, in the pool's units. */
  readonly cell: number;
  /** In the pool's order. A mark that met nothing after all has none. */
  readonly marks: readonly (Mixed | undefined)[];
}

interface Kept {
  readonly serial: number;
  readonly mixing?: Mixing;
  readonly marks: (MixedMark | undefined)[];
  isUsed: boolean;
}

/** One painter's mixed pools, which last for as long as each frame uses them. */
export class Mixings {
  private readonly kept = new Map<string, Kept>();
  /** Keys are long, and looked up once a frame. */
  private found = new Map<Pool, Kept | undefined>();
  private drawn = new Set<MixedMark>();
  private serials = 0;

  constructor(private readonly bakery: Bakery) {}

  /** Undefined while its marks stand in unmixed. They stay so if it has failed. */
  find(pool: Pool, outcome?: Outcome): Kept | undefined {
    if (this.found.has(pool) && !outcome) return this.found.get(pool);
    const request = mixRequest(pool);
    let kept = this.kept.get(request.key);
    const baked = kept ? undefined : (outcome ?? this.bakery.peek(request, 'full'));
    if (baked) {
      const mixing = 'baked' in baked ? (baked.baked as Mixing | undefined) : undefined;
      this.kept.set(request.key, (kept = { serial: ++this.serials, mixing, marks: [], isUsed: true }));
    }
    if (kept) kept.isUsed = true;
    return this.found.set(pool, kept).get(pool);
  }

  /** Equal for two states of a mark's mixing that draw the same, and 0 where it is drawn as it would be alone. */
  serialOf({ pool, placed }: SceneNode): number {
    const kept = pool && this.find(pool);
    return kept?.mixing?.marks[placed.wet!.index] ? kept.serial : 0;
  }

  markOf(node: SceneNode): MixedMark | undefined {
    if (!this.serialOf(node)) return undefined;
    const [{ mixing, marks }, { index }] = [this.find(node.pool!)!, node.placed.wet!];
    const mark = (marks[index] ??= new MixedMark(mixing!.marks[index]!, mixing!.cell));
    this.drawn.add(mark);
    return mark;
  }

  /** Frees the pools that have not been found since the last call, and the textures of marks that were flattened. */
  trim(): void {
    for (const [key, kept] of this.kept) {
      for (const mark of kept.marks) if (mark && !this.drawn.has(mark)) mark.release();
      if (!kept.isUsed) this.kept.delete(key);
      kept.isUsed = false;
    }
    [this.found, this.drawn] = [new Map(), new Set()];
  }
}
