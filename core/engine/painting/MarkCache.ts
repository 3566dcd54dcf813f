import type { SceneNode } from '../../scene/SceneNode';
import type { Bakery } from '../baking/Bakery';
import { type Detail, keyOf, markRequest, type MarkRequest, type Outcome } from '../baking/requests';
import type { Mark } from '../marks/mark';

export interface CachedMark {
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
export class MarkCache {
  /** Set while a draft is drawn. */
  isDraft = false;
  private readonly marks = new Map<string, CachedMark>();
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

  has(request: MarkRequest, detail: Detail): boolean {
    return this.marks.has(keyOf(request, detail));
  }

  /** The mark for a request, if it is here or its bake is ready. */
  find(request: MarkRequest, detail: Detail, outcome?: Outcome): CachedMark | undefined {
    const key = keyOf(request, detail);
    if (!this.marks.has(key)) {
      const found = outcome ?? this.bakery.peek(request, detail);
      if (!found || 'error' in found) return undefined;
      const mark = request.gesture.createMark(found.baked);
      const bytes = mark.bytes ?? found.bytes;
      this.marks.set(key, { key, serial: ++this.serials, gesture: request.gesture.name, mark, bytes, lastUse: 0 });
    }
    return this.touch(key);
  }

  /** The full mark; else a coarse one; else what the beat last showed, so that dragging a slider never blinks. */
  best({ plan, beat }: SceneNode): CachedMark | undefined {
    const request = markRequest(plan);
    const draft = this.isDraft && request.gesture.draftsCoarsely ? this.find(request, 'coarse') : undefined;
    const found = draft ?? this.find(request, 'full') ?? this.find(request, 'coarse');
    if (found) this.lastShown.set(beat.id, found.key);
    const shown = found ?? (this.hasFailed(request) ? undefined : this.touch(this.lastShown.get(beat.id) ?? ''));
    return shown?.gesture === request.gesture.name ? shown : undefined;
  }

  hasFailed(request: MarkRequest): boolean {
    return 'error' in (this.bakery.peek(request, 'full') ?? {});
  }

  /** Makes room, sparing every mark found since the last call. */
  trim(): void {
    let excess = this.bytes - this.maxBytes;
    for (const cached of [...this.marks.values()].sort((a, b) => a.lastUse - b.lastUse)) {
      if (excess <= 0 || cached.lastUse === this.use) break;
      excess -= cached.bytes;
      cached.mark.dispose();
      this.marks.delete(cached.key);
    }
    this.use++;
  }

  dispose(): void {
    for (const { mark } of this.marks.values()) mark.dispose();
    this.marks.clear();
  }

  private touch(key: string): CachedMark | undefined {
    const cached = this.marks.get(key);
    if (cached) cached.lastUse = this.use;
    return cached;
  }
}
