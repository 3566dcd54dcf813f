export interface FrameRate {
  readonly frames: number;
  readonly seconds: number;
}

const NTSC_BASES = [24, 30, 48, 60, 120];
const NTSC_TOLERANCE = 0.005;

/** A rate as an exact ratio: 29.97 is 30,000 frames in 1,001 seconds. */
export function frameRate(fps: number): FrameRate {
  const base = NTSC_BASES.find((whole) => Math.abs(fps - whole / 1.001) < NTSC_TOLERANCE);
  if (base) return { frames: base * 1000, seconds: 1001 };
  return Number.isInteger(fps) ? { frames: fps, seconds: 1 } : { frames: Math.round(fps * 1000), seconds: 1000 };
}

export function frameTime(frame: number, fps: number): number {
  const rate = frameRate(fps);
  return (frame * rate.seconds) / rate.frames;
}

/** The frame on screen at `time`. */
export function frameAt(time: number, fps: number): number {
  const rate = frameRate(fps);
  return Math.floor((time * rate.frames) / rate.seconds + 1e-6);
}

/** The nearest whole number of frames, and at least one. */
export function frameCount(seconds: number, fps: number): number {
  const rate = frameRate(fps);
  return Math.max(1, Math.round((seconds * rate.frames) / rate.seconds));
}

export function nearestFrameTime(time: number, fps: number): number {
  return frameTime(frameAt(time + 0.5 / fps, fps), fps);
}

const ON_FRAME_SECONDS = 1e-4;

/** The time some frames later. One that is on a frame stays on one, though it was rounded when stored. */
export function framesOn(time: number, frames: number, fps: number): number {
  const later = time + frameTime(frames, fps);
  const onFrame = nearestFrameTime(later, fps);
  return Math.abs(later - onFrame) < ON_FRAME_SECONDS ? onFrame : later;
}
