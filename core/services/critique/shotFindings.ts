import type { MeasuredFrame } from './planProbes';
import type { Finding } from './rule';

/** For each shot, the frame with the highest score, which is the earliest of any that tie. */
export function topFrames(frames: readonly MeasuredFrame[], score: (frame: MeasuredFrame) => number): MeasuredFrame[] {
  const tops = new Map<string, MeasuredFrame>();
  for (const frame of frames.filter(({ isLastFrame }) => !isLastFrame)) {
    const top = tops.get(frame.shotId);
    if (!top || score(frame) > score(top)) tops.set(frame.shotId, frame);
  }
  return [...tops.values()];
}

export function aboutShot({ shotId, time }: MeasuredFrame, figure: number, message: string): Finding {
  return { subject: { kind: 'shot', id: shotId }, time, figure, message };
}
