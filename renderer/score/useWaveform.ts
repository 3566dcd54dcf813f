import type { Waveform } from '@moyun/core/sound';
import { useEffect, useState } from 'react';
import { useSources } from '../document/sources';
import { scorer } from './score';

/** The peaks of a sound file, once it is decoded. The score names a file that cannot be. */
export function useWaveform(source: string): Waveform | undefined {
  const sources = useSources((state) => state.sources);
  const [found, setFound] = useState<{ source: string; waveform?: Waveform }>();
  useEffect(() => {
    let isWanted = true;
    void scorer
      .waveform(sources, source)
      .catch(() => undefined)
      .then((waveform) => isWanted && setFound({ source, waveform }));
    return () => void (isWanted = false);
  }, [sources, source]);
  return found?.source === source ? found.waveform : undefined;
}
