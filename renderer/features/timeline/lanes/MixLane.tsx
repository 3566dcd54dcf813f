import type { ReactNode } from 'react';
import { useScore } from '../../../base/mix/score';
import { WaveformBars } from '../clips/WaveformBars';
import type { LaneProps } from '../time/lane';
import { scrub } from '../time/scrub';

export function MixLane({ scale, from, to }: LaneProps): ReactNode {
  const { mix, isStale } = useScore();
  return (
    <div className="mix-row" aria-busy={isStale} onPointerDown={scrub}>
      {mix && <WaveformBars waveform={mix.overview} scale={scale} from={from} to={to} />}
    </div>
  );
}
