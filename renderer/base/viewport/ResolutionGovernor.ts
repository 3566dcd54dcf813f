/** Shares of the stage's full size. Each has about half the pixels of the one before. */
const SCALES = [1, 0.72, 0.5, 0.36, 0.25];
/** A little better than 24 frames a second. */
const BUDGET_MS = 39;
/** A finer level must promise to fit in this share of the budget, or the picture would swing between two. */
const HEADROOM = 0.8;
/** A change of size is slow in itself, so the frames after it say nothing. */
const SETTLING_FRAMES = 2;
/** What drawing may take of the time in which an edit must show. */
const EDIT_BUDGET_MS = 15;
const FRAMES_TO_LOWER = 5;
const FRAMES_TO_RAISE = 45;

interface FrameCost {
  /** From the start of one frame until the page was ready for the next. */
  readonly totalMs: number;
  /** The part of that spent drawing. */
  readonly drawMs: number;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Picks the resolution of a moving picture: quick to lower it, slow to raise it again. */
export class ResolutionGovernor {
  private level = 0;
  private costs: FrameCost[] = [];
  private framesToSkip = SETTLING_FRAMES;
  /** Doubles each time that a raise is taken back. */
  private framesToRaise = FRAMES_TO_RAISE;
  private wasRaised = false;

  private fullMs = 0;

  get scale(): number {
    return SCALES[this.level];
  }

  /** An edit may repaint everything, and has no frames before it to learn from. */
  get editScale(): number {
    return SCALES.find((scale) => this.fullMs * scale ** 2 <= EDIT_BUDGET_MS) ?? SCALES[SCALES.length - 1];
  }

  /** Notes a draw at full size. Only one that repainted everything can show that the picture has become cheaper. */
  recordFull(drawMs: number, isAfresh: boolean): void {
    this.fullMs = isAfresh ? drawMs : Math.max(this.fullMs, drawMs);
  }

  record(cost: FrameCost): void {
    if (this.framesToSkip-- > 0) return;
    this.costs = [...this.costs, cost].slice(-this.framesToRaise);
    const recent = this.costs.slice(-FRAMES_TO_LOWER).map(({ totalMs }) => totalMs);
    if (recent.length === FRAMES_TO_LOWER && median(recent) > BUDGET_MS) this.step(1);
    else if (this.level > 0 && this.costs.length === this.framesToRaise) {
      const growth = (SCALES[this.level - 1] / this.scale) ** 2 - 1;
      if (median(this.costs.map(({ totalMs, drawMs }) => totalMs + drawMs * growth)) < BUDGET_MS * HEADROOM)
        this.step(-1);
    }
  }

  private step(direction: 1 | -1): void {
    if (this.level + direction >= SCALES.length) return;
    if (direction === 1 && this.wasRaised) this.framesToRaise *= 2;
    this.wasRaised = direction === -1;
    this.level += direction;
    this.costs = [];
    this.framesToSkip = SETTLING_FRAMES;
  }
}
