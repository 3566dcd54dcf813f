import type { ReactNode } from 'react';
import { useScore } from '../../score/score';
import type { LaneProps } from '../lane';
import { scrub } from '../scrub';
import { WaveformBars } from '../WaveformBars';

export function MixLane({ scale, from, to }: LaneProps): ReactNode {
  const { mix, isStale } = useScore();
  return (
    <div className="mix-row" aria-busy={isStale} onPointerDown={scrub}>
      {mix && <WaveformBars waveform={mix.overview} scale={scale} from={from} to={to} />}
    </div>
  );
}
