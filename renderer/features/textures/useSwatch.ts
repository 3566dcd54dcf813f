import { BakeWorker } from '@moyun/core/picture';
import { useEffect, useRef, useState } from 'react';
import type { Swatch, SwatchRequest } from './swatch';
import { type SwatchOutcome, SwatchQueue } from './SwatchQueue';

/** Pictures up to this size have a worker of their own, so that they never wait for a large one. */
export const DRAFT_SIDE = 384;

const createQueue = (): SwatchQueue =>
  new SwatchQueue(new BakeWorker(() => new Worker(new URL('./swatch.worker.ts', import.meta.url), { type: 'module' })));
const [drafts, finals] = [createQueue(), createQueue()];

interface Shown {
  readonly swatch?: Swatch;
  readonly failure?: string;
  readonly isCurrent: boolean;
}

/** The best picture so far of some requests, each finer than the one before. The last stays until a newer comes. */
export function useSwatch(requests: readonly SwatchRequest[], rank = 0): Shown {
  const key = JSON.stringify(requests);
  const serials = useRef(0);
  const [latest, setLatest] = useState<{ serial: number; key?: string; outcome?: SwatchOutcome }>({ serial: 0 });
  useEffect(() => {
    const withdrawals = (JSON.parse(key) as SwatchRequest[]).map((request, index, all) => {
      const answer = { serial: ++serials.current, key: index === all.length - 1 ? key : undefined };
      return (request.side > DRAFT_SIDE ? finals : drafts).request(request, rank, (outcome) =>
        setLatest((shown) => (answer.serial > shown.serial ? { ...answer, outcome } : shown)),
      );
    });
    return () => withdrawals.forEach((withdraw) => withdraw());
  }, [key, rank]);
  const { outcome } = latest;
  const isCurrent = latest.key === key;
  return outcome instanceof Error ? { failure: outcome.message, isCurrent } : { swatch: outcome, isCurrent };
}
