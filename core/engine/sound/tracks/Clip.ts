import { clamp } from '../../../basics/math/scalar';
import type { PlannedTrack } from '../score/plan';
import { MIN_RAMP_SECONDS, type Stereo, toFrames, toGain } from '../units';
import { DUCK_ATTACK_SECONDS, DUCK_RELEASE_SECONDS, type Recording, STEP_FRAMES } from './Recording';

const ATTACK_FRAMES = toFrames(DUCK_ATTACK_SECONDS);
const RELEASE_FRAMES = toFrames(DUCK_RELEASE_SECONDS);

/** The part of a recording that a track plays, in its place in the piece. */
export class Clip {
  readonly startFrame: number;
  readonly frames: number;
  /** From where to where it may lower the score. */
  readonly duckedFrames: [number, number];
  private readonly trimFrames: number;
  private readonly fadeInFrames: number;
  private readonly fadeOutFrames: number;

  constructor(
    private readonly track: PlannedTrack,
    private readonly recording: Recording,
  ) {
    this.startFrame = toFrames(track.start);
    this.trimFrames = toFrames(track.trim);
    const left = Math.max(0, recording.frames - this.trimFrames);
    this.frames = track.duration > 0 ? Math.min(left, toFrames(track.duration)) : left;
    this.duckedFrames = [this.startFrame - ATTACK_FRAMES, this.startFrame + this.frames + RELEASE_FRAMES];
    // A cut through the sound gets a ramp; the file's own ends are left as they were made.
    this.fadeInFrames = toFrames(Math.max(track.fadeIn, this.trimFrames > 0 ? MIN_RAMP_SECONDS : 0));
    this.fadeOutFrames = toFrames(Math.max(track.fadeOut, this.frames < left ? MIN_RAMP_SECONDS : 0));
  }

  /** Lowers a block of the score by as much as the most demanding of the clips asks. */
  static duck(clips: readonly Clip[], [left, right]: Stereo, blockFrame: number): void {
    const gainAt = (offset: number): number =>
      toGain(-Math.max(...clips.map((clip) => clip.duckAt(blockFrame + offset))));
    for (let start = 0; start < left.length; start += STEP_FRAMES) {
      const before = gainAt(start);
      const slope = (gainAt(start + STEP_FRAMES) - before) / STEP_FRAMES;
      for (let i = 0; i < STEP_FRAMES; i++) {
        left[start + i] *= before + slope * i;
        right[start + i] *= before + slope * i;
      }
    }
  }

  addTo([left, right]: Stereo, blockFrame: number): void {
    const [fileLeft, fileRight = fileLeft] = this.recording.channels;
    const shift = this.startFrame - blockFrame;
    const end = Math.min(this.frames, left.length - shift);
    for (let frame = Math.max(0, -shift); frame < end; frame++) {
      const gain = this.track.gain * this.fadeAt(frame);
      left[frame + shift] += gain * fileLeft[frame + this.trimFrames];
      right[frame + shift] += gain * fileRight[frame + this.trimFrames];
    }
  }

  private fadeAt(frame: number): number {
    const rising = frame < this.fadeInFrames ? frame / this.fadeInFrames : 1;
    const remaining = this.frames - frame;
    return remaining < this.fadeOutFrames ? (rising * remaining) / this.fadeOutFrames : rising;
  }

  /** In decibels, at a frame of the piece. */
  private duckAt(pieceFrame: number): number {
    const frame = pieceFrame - this.startFrame;
    const step = Math.floor((this.trimFrames + clamp(frame, 0, this.frames - 1)) / STEP_FRAMES);
    const entering = clamp((frame + ATTACK_FRAMES) / (ATTACK_FRAMES + this.fadeInFrames));
    const leaving = clamp((this.frames + RELEASE_FRAMES - frame) / (RELEASE_FRAMES + this.fadeOutFrames));
    return this.track.duck * this.recording.presence[step] * entering * leaving;
  }
}
