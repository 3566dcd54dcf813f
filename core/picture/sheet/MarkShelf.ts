import type { Bakery, Outcome } from '../../baking/Bakery';
import type { Detail, MarkOrder } from '../../baking/order';
import type { Mark } from '../mark';
import type { CastMember } from '../scene/castMember';

export interface ShelvedMark {
  readonly key: string;
  /** Tells apart the marks that one beat is drawn with as better bakes arrive. */
  readonly serial: number;
  readonly gesture: string;
  readonly mark: Mark;
  readonly bytes: number;
  lastUse: number;
}

const MAX_BYTES = 192e6;

/** One painter's marks on the GPU. Those in use stay; the rest go, oldest first, past a memory cap. */
export class MarkShelf {
  /** Set while a draft is drawn. */
  isDraft = false;
  private readonly marks = new Map<string, ShelvedMark>();
  private readonly lastShown = new Map<string, string>();
  private serials = 0;
  private use = 0;

  constructor(
    private readonly bakery: Bakery,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  get bytes(): number {
    return [...this.marks.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  has(order: MarkOrder, detail: Detail): boolean {
    return this.marks.has(this.bakery.keyOf(order, detail));
  }

  /** The mark for an order, if it is here or its bake is ready. */
  find(order: MarkOrder, detail: Detail, outcome?: Outcome): ShelvedMark | undefined {
    const key = this.bakery.keyOf(order, detail);
    if (!this.marks.has(key)) {
      const found = outcome ?? this.bakery.peek(order, detail);
      if (!found || 'error' in found) return undefined;
      const mark = order.gesture.createMark(found.baked);
      const bytes = mark.bytes ?? found.bytes;
      this.marks.set(key, { key, serial: ++this.serials, gesture: order.gesture.name, mark, bytes, lastUse: 0 });
    }
    return this.touch(key);
  }

  /** The full mark; else a coarse one; else what the beat last showed, so that dragging a slider never blinks. */
  best({ order, beat }: CastMember): ShelvedMark | undefined {
    const draft = this.isDraft && order.gesture.draftsCoarsely ? this.find(order, 'coarse') : undefined;
    const found = draft ?? this.find(order, 'full') ?? this.find(order, 'coarse');
    if (found) this.lastShown.set(beat.id, found.key);
    const shown = found ?? (this.hasFailed(order) ? undefined : this.touch(this.lastShown.get(beat.id) ?? ''));
    return shown?.gesture === order.gesture.name ? shown : undefined;
  }

  hasFailed(order: MarkOrder): boolean {
    return 'error' in (this.bakery.peek(order, 'full') ?? {});
  }

  /** Makes room, sparing every mark found since the last call. */
  trim(): void {
    let excess = this.bytes - this.maxBytes;
    for (const shelved of [...this.marks.values()].sort((a, b) => a.lastUse - b.lastUse)) {
      if (excess <= 0 || shelved.lastUse === this.use) break;
      excess -= shelved.bytes;
      shelved.mark.dispose();
      this.marks.delete(shelved.key);
    }
    this.use++;
  }

  dispose(): void {
    for (const { mark } of this.marks.values()) mark.dispose();
    this.marks.clear();
  }

  private touch(key: string): ShelvedMark | undefined {
    const shelved = this.marks.get(key);
    if (shelved) shelved.lastUse = this.use;
    return shelved;
  }
}
