/** The time that a frame of a drag may take, on average. */
const FRAME_BUDGET_MS = 25;
/** Left any longer, the stage would take the drag to be at rest, and stop it to draw a sharp picture. */
export const LONGEST_WAIT_MS = 190;
/** Fewer frames than this in such a wait are under 30 a second. */
const FEWEST_FRAMES = 6;
/** The first picture of a drag is slow in itself, so it takes two slow ones to give up on following. */
const MISSES_ALLOWED = 1;
const RESTING_FRAMES = 6;

/**
 * Says when the stage may follow a drag: in every frame if it is quick, else as often as leaves the drag its frame
 * rate, and if it is slower still, whenever the pointer pauses.
 */
export class DragPacer {
  private shownAtMs = -Infinity;
  private framesSinceShown = 0;
  private framesSinceMove = 0;
  private misses = 0;

  noteMove(): void {
    this.framesSinceMove = 0;
  }

  noteFrame(): void {
    this.framesSinceShown++;
    this.framesSinceMove++;
  }

  /** Says whether to show the latest edit now, and if so counts it as shown. */
  takeTurn(nowMs: number): boolean {
    const elapsed = nowMs - this.shownAtMs;
    if (this.misses <= MISSES_ALLOWED) {
      const isInBudget = elapsed <= this.framesSinceShown * FRAME_BUDGET_MS;
      if (!isInBudget && elapsed < LONGEST_WAIT_MS) return false;
      const wasSlow =
        !isInBudget && Number.isFinite(elapsed) && this.framesSinceShown / elapsed < FEWEST_FRAMES / LONGEST_WAIT_MS;
      this.misses = wasSlow ? this.misses + 1 : 0;
    }
    if (this.misses > MISSES_ALLOWED && this.framesSinceMove < RESTING_FRAMES) return false;
    [this.shownAtMs, this.framesSinceShown] = [nowMs, 0];
    return true;
  }
}
