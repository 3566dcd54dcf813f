// The page side of sound tests and benchmarks.
import { createPiece, moveCue, pieceCues, Sources, VOICES } from '@moyun/core';
import { createScorer, type Mix, type RenderOptions, SAMPLE_RATE, type Scorer } from '@moyun/core/sound';

export { playAndRecord, timeWithoutSound } from './soundPlayer.page';

type Fields = Record<string, unknown>;

const scorer = createScorer();
let sources = sourcesOf({});

function sourcesOf(files: Record<string, Uint8Array>): Sources {
  return new Sources(async (name) => files[name] ?? Promise.reject(new Error('no such file')));
}

async function withFreshScorer<Result>(use: (fresh: Scorer) => Promise<Result>): Promise<Result> {
  const fresh = createScorer();
  return use(fresh).finally(() => fresh.dispose());
}

async function contentsOf(mix: Mix) {
  const [left, right] = await mix.read(0, mix.length);
  return { left, right, loudness: mix.loudness, truePeak: mix.truePeak, problems: mix.problems };
}

/** Gives later pieces these files, by the names that they use for them. */
export function useFiles(files: Record<string, Uint8Array>): void {
  sources = sourcesOf(files);
}

export const voiceParams = () => Object.values(VOICES).map(({ name, params }) => ({ name, params }));

export const render = async (fields: Fields, options?: RenderOptions) =>
  contentsOf(await scorer.render(createPiece(fields), sources, options));

export const renderCue = async (fields: Fields, id: string) =>
  contentsOf(await scorer.renderCue(createPiece(fields), id));

export const waveform = (source: string) => scorer.waveform(sources, source);

export const onsets = (source: string) => scorer.onsets(sources, source);

/** Renders with nothing cached. */
export function coldHash(fields: Fields): Promise<string> {
  return withFreshScorer(async (fresh) => {
    const { left, right } = await contentsOf(await fresh.render(createPiece(fields), sources));
    return new Uint32Array(await crypto.subtle.digest('SHA-256', await new Blob([left, right]).arrayBuffer())).join();
  });
}

export async function givesSameMix(before: Fields, after: Fields): Promise<boolean> {
  return (await scorer.render(createPiece(before), sources)) === (await scorer.render(createPiece(after), sources));
}

/** The name of the error that an aborted render ends with. */
export function abortRender(fields: Fields): Promise<string> {
  const signal = AbortSignal.timeout(20);
  return scorer.render(createPiece(fields), sources, { signal }).then(
    () => 'none',
    ({ name }) => name,
  );
}

/** From nothing cached to every sample read, then from moving each of some cues to having the sound at its new place. */
export function timeScore(fields: Fields, moves: number) {
  return withFreshScorer(async (fresh) => {
    // The browser reports only tasks of over 50 ms.
    let longestTaskMs = 0;
    const observer = new PerformanceObserver((tasks) => {
      longestTaskMs = Math.max(longestTaskMs, ...tasks.getEntries().map(({ duration }) => duration));
    });
    let piece = createPiece(fields);
    await new Promise((resolve) => setTimeout(resolve));
    observer.observe({ entryTypes: ['longtask'] });

    const start = performance.now();
    const mix = await fresh.render(piece, sources);
    for (let frame = 0; frame < mix.length; frame += SAMPLE_RATE) await mix.read(frame, SAMPLE_RATE);
    const renderMs = performance.now() - start;

    const cues = pieceCues(piece);
    const moveMs: number[] = [];
    for (let move = 0; move < moves; move++) {
      const cue = cues[Math.floor(((move + 0.5) * cues.length) / moves)];
      const moved = performance.now();
      piece = moveCue(piece, cue.id, cue.start + 0.37);
      await (await fresh.render(piece, sources)).read(cue.start * SAMPLE_RATE, SAMPLE_RATE / 2);
      moveMs.push(performance.now() - moved);
    }
    observer.disconnect();
    return { renderMs, moveMs, longestTaskMs };
  });
}
