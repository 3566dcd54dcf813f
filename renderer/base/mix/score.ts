import { type Piece, sourceUses } from '@moyun/core';
import { createScorer, type Mix } from '@moyun/core/sound';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../document/documentStore';
import { reportFailure } from '../notices/notices';
import { player, useTransport } from '../playback/transport';
import { showFileProblems, useSources } from '../sources/sources';

/** In playback, a drag is heard when the pointer rests this long. */
const RENDER_DELAY_MS = 120;
/** Fields that cannot change the sound. */
const SILENT_FIELDS: readonly string[] = [
  'title',
  'brief',
  'thesis',
  'palette',
  'reference',
  'dismissedRemarks',
  'houseStyle',
  'markers',
  'tempoGrid',
];

export const scorer = createScorer();

/** The mix that is playing. While it is stale, a newer one is on its way. */
export const useScore = create<{ mix?: Mix; isStale: boolean }>(() => ({ isStale: true }));

function soundsAlike(a: Piece, b: Piece): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof Piece)[];
  return fields.every((field) => SILENT_FIELDS.includes(field) || a[field] === b[field]);
}

async function render(signal: AbortSignal): Promise<void> {
  try {
    const piece = currentPiece();
    const mix = await scorer.render(piece, useSources.getState().sources, { signal });
    if (signal.aborted) return;
    player.setMix(mix);
    useScore.setState({ mix, isStale: false });
    const problems = mix.problems.map(({ path, message }) => {
      const use = sourceUses(piece).find((candidate) => String(candidate.path) === String(path));
      return { severity: 'error' as const, message, use };
    });
    showFileProblems('tracks', 'Some tracks cannot be played', problems);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Renders the score after each edit, and hands it to the player without stopping it. */
export function keepScorePlaying(): void {
  let job: AbortController | undefined;
  let timer: number | undefined;
  let isHeldBack = false;
  const renderSoon = (): void => {
    job?.abort();
    clearTimeout(timer);
    const { signal } = (job = new AbortController());
    if (!useScore.getState().isStale) useScore.setState({ isStale: true });
    // With nothing to hear, the work waits for the end of the drag, which it would slow.
    isHeldBack = useDocument.getState().base !== null && !useTransport.getState().playing;
    if (isHeldBack) return;
    timer = window.setTimeout(
      () => void reportFailure('score', 'The sound could not be made', () => render(signal)),
      RENDER_DELAY_MS,
    );
  };
  useDocument.subscribe((now, before) => (isHeldBack || !soundsAlike(now.piece, before.piece)) && renderSoon());
  useSources.subscribe((now, before) => now.sources !== before.sources && renderSoon());
}
