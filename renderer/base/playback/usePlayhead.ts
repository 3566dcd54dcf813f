import { useSyncExternalStore } from 'react';
import { onFrame } from './frameLoop';
import { transport } from './transport';

/** For a small readout: renders it again on each frame in which the playhead has moved, if it `follows`. */
export function usePlayhead(follows = true): number {
  return useSyncExternalStore(onFrame, () => (follows ? transport.time : 0));
}
