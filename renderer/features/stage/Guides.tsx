import type { ReactNode } from 'react';
import { useStage } from './stageStore';

export const THIRDS = [1 / 3, 2 / 3];
/** Action and titles, as shares of each side of the frame (SMPTE ST 2046-1). */
const SAFE_AREAS = [0.93, 0.9];

export function Guides(): ReactNode {
  const showsThirds = useStage((state) => state.showsThirds);
  const showsSafeAreas = useStage((state) => state.showsSafeAreas);
  if (!showsThirds && !showsSafeAreas) return null;
  return (
    <svg className="guides" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      {showsThirds && THIRDS.map((at) => <path key={at} data-guide="thirds" d={`M${at} 0V1M0 ${at}H1`} />)}
      {showsSafeAreas &&
        SAFE_AREAS.map((side) => (
          <rect key={side} data-guide="safe" x={(1 - side) / 2} y={(1 - side) / 2} width={side} height={side} />
        ))}
    </svg>
  );
}
