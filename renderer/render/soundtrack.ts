import { describeShortfall, frameTime, type Piece, type Sources, translator } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import type { Soundtrack } from '@moyun/core/encoding';
import type { SourceProblem } from '@moyun/core/picture';
import { type Mix, SAMPLE_RATE, type Scorer, toFrames } from '@moyun/core/sound';

export interface StartedSound {
  readonly sound: Soundtrack;
  problems(): Promise<SourceProblem[]>;
}

function warningsOf({ problems, shortfall }: Mix): SourceProblem[] {
  const quiet = shortfall
    ? [{ path: ['mix', 'master', 'loudness'], message: describeShortfall(shortfall, translator('en')) }]
    : [];
  return [...problems, ...quiet].map((problem) => ({ ...problem, severity: 'warning' }));
}

/** Starts the mix, and gives at once the part of it that lies under the task's frames. Reads wait for it. */
export function startSoundtrack(
  scorer: Scorer,
  piece: Piece,
  sources: Sources,
  { firstFrame, frameCount, stem }: RenderTask,
): StartedSound {
  const mix = scorer.render(piece, sources, { stem });
  // The first read meets any failure.
  mix.catch(() => {});
  const [start, end] = [firstFrame, firstFrame + frameCount].map((frame) => toFrames(frameTime(frame, piece.fps)));
  return {
    sound: {
      sampleRate: SAMPLE_RATE,
      length: end - start,
      read: async (from, count) => (await mix).read(start + from, count),
    },
    problems: async () => warningsOf(await mix),
  };
}
