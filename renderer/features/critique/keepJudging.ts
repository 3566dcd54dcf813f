import { critique, planProbes } from '@moyun/core/critique';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useTransport } from '../../base/playback/transport';
import { useSources } from '../../base/sources/sources';
import { currentAudits } from '../puppets/fitting/audits';
import { useCritique } from './critiqueStore';
import { measureFrames } from './measureFrames';
import { measureSound } from './measureSound';

/** Longer than the pause between two edits of one thought. */
const QUIET_MS = 1000;
const INPUT_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'wheel'];

async function judge(signal: AbortSignal): Promise<void> {
  const piece = currentPiece();
  const { probes, skippedShots } = planProbes(piece);
  const frames = await measureFrames(probes, signal);
  // A score that cannot be made has a notice of its own.
  const mix = await measureSound(piece, signal).catch(() => undefined);
  const audits = await currentAudits();
  signal.throwIfAborted();
  useCritique.setState({ remarks: critique(piece, { frames, mix, audits }, t), skippedShots, isStale: false });
}

/** Judges the piece whenever it has changed and the studio is at rest. Any activity stops the work, which resumes later. */
export function keepJudging(): () => void {
  let job: AbortController | undefined;
  let timer: number | undefined;
  const stop = (): void => {
    job?.abort();
    clearTimeout(timer);
  };
  const judgeAtRest = (): void => {
    stop();
    const isBusy = useTransport.getState().playing || useDocument.getState().base !== null;
    if (isBusy || !useCritique.getState().isStale) return;
    const { signal } = (job = new AbortController());
    timer = window.setTimeout(
      () => void judge(signal).catch((error) => signal.aborted || reportError(error)),
      QUIET_MS,
    );
  };
  const markStale = (): void => {
    if (!useCritique.getState().isStale) useCritique.setState({ isStale: true });
  };
  // A hand that moves is about to edit. With the panel open, it is waiting for the remarks instead.
  const listening = new AbortController();
  const makeWay = (): void => void (useCritique.getState().isOpen || judgeAtRest());
  for (const type of INPUT_EVENTS)
    window.addEventListener(type, makeWay, { capture: true, passive: true, signal: listening.signal });
  const stops = [
    stop,
    () => listening.abort(),
    useDocument.subscribe((now, before) => {
      if (now.file.handle !== before.file.handle) useCritique.setState({ remarks: undefined, isStale: true });
      if (now.piece !== before.piece) markStale();
      judgeAtRest();
    }),
    useSources.subscribe((now, before) => {
      if (now.sources === before.sources) return;
      markStale();
      judgeAtRest();
    }),
    useTransport.subscribe(judgeAtRest),
  ];
  useCritique.setState({ remarks: undefined, isStale: true, isOpen: false });
  judgeAtRest();
  return () => stops.forEach((each) => each());
}
