import { shallow } from 'zustand/shallow';

/** Frames further apart than this were not played through: the playhead jumped. */
const LONGEST_STEP_FRAMES = 20;

type Pixels = Uint8Array<ArrayBuffer>;

function isSame(a: Pixels, b: Pixels): boolean {
  const [ours, theirs] = [a, b].map(({ buffer }) => new Uint32Array(buffer));
  for (let index = 0; index < ours.length; index++) if (ours[index] !== theirs[index]) return false;
  return true;
}

/** Knows which frames of one picture have been played before, and keeps those drawn in full, up to a cap. */
export class LoopCache {
  private subject: readonly unknown[] = [];
  private readonly played = new Set<number>();
  private readonly frames = new Map<number, Pixels>();
  private bytes = 0;
  private lastFrame?: number;

  constructor(private readonly capBytes: number) {}

  /** Forgets everything, unless all that the frames depend on is the same as before. */
  holdFor(subject: readonly unknown[]): void {
    if (shallow(subject, this.subject)) return;
    this.subject = subject;
    this.played.clear();
    this.frames.clear();
    this.bytes = 0;
    this.lastFrame = undefined;
  }

  /** Notes that playback has come to a frame, past any that it dropped. Says whether it has been there before. */
  reach(frame: number): boolean {
    const from = this.lastFrame ?? frame;
    if (Math.abs(frame - from) <= LONGEST_STEP_FRAMES) {
      for (let passed = from; passed !== frame; passed += Math.sign(frame - from)) this.played.add(passed);
    } else {
      // Where a loop turns, the frames dropped at both of its ends count as played too.
      const step = Math.sign(from - frame);
      for (let count = 0; this.played.has(frame + step * LONGEST_STEP_FRAMES) && count < LONGEST_STEP_FRAMES; count++) {
        this.played
          .add(from + step * count)
          .add(frame + step * count)
          .add(frame - step * count);
      }
    }
    this.lastFrame = frame;
    return this.played.has(frame);
  }

  hasRoomFor(bytes: number): boolean {
    return this.bytes + bytes <= this.capBytes;
  }

  get(frame: number): Pixels | undefined {
    return this.frames.get(frame);
  }

  /** Once full it takes no more: a loop would only push out the frames that it needs next. A still is free. */
  keep(frame: number, pixels: Pixels): void {
    const twin = [-1, 1, -2, 2, -3, 3]
      .map((step) => this.frames.get(frame + step))
      .find((near) => near && isSame(near, pixels));
    if (!twin && !this.hasRoomFor(pixels.length)) return;
    this.frames.set(frame, twin ?? pixels);
    if (!twin) this.bytes += pixels.length;
  }
}
