import type { BirpcReturn } from 'birpc';
import { SourceError, type Sources } from '../../basics/Sources';
import { sameValue } from '../../piece/edits/change';
import type { Problem } from '../../piece/problems';
import type { Piece } from '../../piece/schema';
import type { StemName } from '../../piece/soundSettings';
import type { Mix } from './Mix';
import { connect, type MessageLink, type MixerCalls, type PageCalls } from './mixer/mixerLink';
import { RecordingCache, type CachedRecording } from './RecordingCache';
import { type Plan, samePlan } from './score/plan';
import { planAudition, planScore } from './score/planScore';
import type { Onset } from './tracks/detectOnsets';
import type { Waveform } from './tracks/Recording';

export interface MixerWorker extends MessageLink {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

export interface RenderOptions {
  /** One stem in place of the whole. It has the gain that the whole was given, so the three sum to the mix. */
  readonly stem?: StemName;
  /** Aborting it rejects the render with the signal's reason. */
  readonly signal?: AbortSignal;
}

interface Rendered {
  /** From `inputsOf`. */
  readonly inputs: readonly unknown[];
  readonly sources: Sources;
  readonly plan: Plan;
  readonly stem?: StemName;
  readonly mix: Mix;
}

/** Edits share what they leave alone, so while these are the same objects there is nothing to plan. */
function inputsOf({ shots, cues, tracks, mix, seed, width, height, fps }: Piece, sources: Sources): unknown[] {
  return [shots, cues, tracks, mix, seed, width, height, fps, sources];
}

/** Why a track cannot play, if it cannot. */
function problemOf({ waveform }: CachedRecording, index: number): Promise<Problem | undefined> {
  return waveform.then(
    () => undefined,
    (error: unknown) => {
      if (error instanceof SourceError) return { path: ['tracks', index, 'source'], message: error.message };
      throw error;
    },
  );
}

/** Turns pieces into mixes. Keep one for as long as a piece is edited: each render redoes only what changed. */
export class Scorer {
  private readonly mixer: BirpcReturn<MixerCalls, PageCalls>;
  private readonly recordings: RecordingCache;
  private readonly unreachable = new FinalizationRegistry<number>((id) => this.release(id));
  private mixCount = 0;
  private latest?: Rendered;

  /** `worker` runs `serveMixer`, and belongs to the scorer from now on. */
  constructor(private readonly worker: MixerWorker) {
    this.mixer = connect<MixerCalls, PageCalls>(worker, {
      // Tone is loaded when the first cue is wanted, so it costs a silent piece nothing.
      renderVoicing: async (voicing) => (await import('./synthesis/renderVoicing')).renderVoicing(voicing),
    });
    worker.onerror = ({ message }) =>
      this.mixer.$close(new Error(`The mixer stopped: ${message ?? 'it did not load'}.`));
    this.recordings = new RecordingCache(this.mixer);
  }

  /** For an export: nothing is kept against a later edit, so memory does not grow with the length of the piece. */
  beFrugal(): this {
    void this.mixer.beFrugal.asEvent();
    return this;
  }

  /** After an edit that does not touch the sound, gives the same `Mix` as last time. */
  async render(piece: Piece, sources: Sources, { stem, signal }: RenderOptions = {}): Promise<Mix> {
    signal?.throwIfAborted();
    const inputs = inputsOf(piece, sources);
    const latest = this.latest?.stem === stem ? this.latest : undefined;
    if (latest?.inputs.every((input, index) => input === inputs[index])) return latest.mix;

    const files = piece.tracks.map(({ source }) => source);
    return this.recordings.borrow(sources, files, async (cached) => {
      this.recordings.clearUnused();
      const verdicts = await Promise.all(cached.map(problemOf));
      const problems = verdicts.filter((problem) => problem !== undefined);
      const recordings = cached.map(({ name }, index) => (verdicts[index] ? undefined : name));
      const plan = await planScore(piece, sources, recordings, signal);
      signal?.throwIfAborted();

      const isSame = latest && samePlan(latest.plan, plan) && sameValue(latest.mix.problems, problems);
      const mix = isSame ? latest.mix : await this.mix(plan, problems, { stem, signal });
      this.latest = { inputs, sources, plan, stem, mix };
      return mix;
    });
  }

  /** One cue alone with its reverb, at the level it has in the last mix, for `MixPlayer.audition`. */
  async renderCue(piece: Piece, cueId: string): Promise<Mix> {
    return this.mix(planAudition(piece, cueId, this.latest?.mix.makeUpGain ?? 0, this.latest?.sources), []);
  }

  /** The whole file, untrimmed, with its length. Rejects with a `SourceError` if it cannot be read or decoded. */
  waveform(sources: Sources, source: string): Promise<Waveform> {
    return this.recordings.borrow(sources, [source], ([{ waveform }]) => waveform);
  }

  /** Where notes and hits begin in a file, for `markOnsets`. At a `sensitivity` of 0, only the strongest; at 1, all. */
  onsets(sources: Sources, source: string, sensitivity = 0.5): Promise<Onset[]> {
    return this.recordings.borrow(sources, [source], async ([{ name, waveform }]) => {
      await waveform;
      return this.mixer.onsets(name, sensitivity);
    });
  }

  /** Work under way is rejected, and no mix can be read afterwards. */
  dispose(): void {
    this.mixer.$close();
    this.worker.terminate();
    this.latest = undefined;
  }

  private async mix(plan: Plan, problems: readonly Problem[], { stem, signal }: RenderOptions = {}): Promise<Mix> {
    const id = ++this.mixCount;
    const cancel = (): void => this.release(id);
    signal?.addEventListener('abort', cancel);
    try {
      const readings = await this.mixer.mix(id, plan, stem);
      signal?.throwIfAborted();
      const read: Mix['read'] = (startFrame, frameCount) =>
        this.mixer.read(id, Math.round(startFrame), Math.round(frameCount));
      this.unreachable.register(read, id);
      return { ...readings, length: plan.frames, problems, read };
    } catch (error) {
      cancel();
      throw signal?.aborted ? signal.reason : error;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  private release(id: number): void {
    if (!this.mixer.$closed) void this.mixer.release.asEvent(id);
  }
}
