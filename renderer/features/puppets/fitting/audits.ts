import { create } from 'zustand';
import { type Audits, PuppetWorkers } from '../../../base/baking/PuppetWorkers';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
import { useSources } from '../../../base/sources/sources';

const QUIET_MS = 300;

export const puppetWorkers = new PuppetWorkers();

/** By beat. While they are stale, they are those of the piece before its last edits. */
export const useAudits = create<{ audits: Audits; isStale: boolean }>(() => ({ audits: {}, isStale: false }));

/** Waits for the audits of the piece as it is now. */
export function currentAudits(): Promise<Audits> {
  return new Promise((resolve) => {
    const look = ({ audits, isStale } = useAudits.getState()): void => void (isStale || (stop(), resolve(audits)));
    const stop = useAudits.subscribe(look);
    look();
  });
}

/** Audits the puppets' beats after each edit. */
export function keepAuditing(): void {
  let job: AbortController | undefined;
  let timer: number | undefined;
  const auditSoon = (): void => {
    job?.abort();
    clearTimeout(timer);
    if (!useAudits.getState().isStale) useAudits.setState({ isStale: true });
    if (useDocument.getState().base) return;
    const { signal } = (job = new AbortController());
    const audit = async (): Promise<void> => {
      const audits = await puppetWorkers.audit(currentPiece(), useSources.getState().sources, signal).catch((error) => {
        if (!signal.aborted) reportError(error);
        return {};
      });
      if (!signal.aborted) useAudits.setState({ audits, isStale: false });
    };
    timer = window.setTimeout(() => void audit(), QUIET_MS);
  };
  useDocument.subscribe((now, before) => (now.piece !== before.piece || now.base !== before.base) && auditSoon());
  useSources.subscribe((now, before) => now.sources !== before.sources && auditSoon());
}
