import type { Mix } from '../Mix';
import { MIN_RAMP_SECONDS, type Stereo, toFrames } from '../units';

const SPLICE_FRAMES = toFrames(2 * MIN_RAMP_SECONDS);

/** The way playback runs through a piece, in sample frames: on from `from`, and round the loop if there is one. */
export interface Route {
  readonly from: number;
  readonly loop?: { readonly from: number; readonly to: number };
}

/** A loop too short to splice is ignored; playing from its end or later starts at its beginning. */
export function routeOf(fromSeconds: number, loopSeconds?: Route['loop']): Route {
  const from = toFrames(fromSeconds);
  const loop = loopSeconds && { from: toFrames(loopSeconds.from), to: toFrames(loopSeconds.to) };
  if (!loop || loop.to - loop.from < SPLICE_FRAMES) return { from };
  return { from: from < loop.to ? from : loop.from, loop };
}

/** The frame of the piece that is reached after playing `played` frames. */
export function frameAlong({ from, loop }: Route, played: number): number {
  const frame = from + played;
  return loop && frame >= loop.to ? loop.from + ((frame - loop.to) % (loop.to - loop.from)) : frame;
}

/** What is heard from `played` frames on. Each turn of a loop fades in over what would have followed its end. */
export async function readAlong(mix: Pick<Mix, 'read'>, route: Route, played: number, frames: number): Promise<Stereo> {
  const { loop } = route;
  if (!loop) return mix.read(route.from + played, frames);
  const heard: Stereo = [new Float32Array(frames), new Float32Array(frames)];
  const readRun = async (done: number, frame: number, count: number): Promise<void> => {
    const intoTurn = frame - loop.from;
    const isSpliced = route.from + played + done >= loop.to && intoTurn < SPLICE_FRAMES;
    const [run, overhang] = await Promise.all([
      mix.read(frame, count),
      isSpliced ? mix.read(loop.to + intoTurn, Math.min(count, SPLICE_FRAMES - intoTurn)) : undefined,
    ]);
    for (const [channel, samples] of run.entries()) {
      overhang?.[channel].forEach((sample, i) => {
        samples[i] = sample + ((samples[i] - sample) * (intoTurn + i)) / SPLICE_FRAMES;
      });
      heard[channel].set(samples, done);
    }
  };
  const runs: Promise<void>[] = [];
  for (let done = 0; done < frames;) {
    const frame = frameAlong(route, played + done);
    const count = Math.min(frames - done, loop.to - frame);
    runs.push(readRun(done, frame, count));
    done += count;
  }
  await Promise.all(runs);
  return heard;
}
