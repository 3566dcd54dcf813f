import type { Waveform } from '@moyun/core/sound';
import { memo, type ReactNode } from 'react';

const BAR_PIXELS = 3;

interface Props {
  readonly waveform: Waveform;
  readonly scale: number;
  /** The stretch to draw, in seconds from the parent's left edge. */
  readonly from: number;
  readonly to: number;
  /** The time in the sound at that edge. */
  readonly offset?: number;
}

/** Heights go by the square root of the peak, so that quiet sounds show. */
export const WaveformBars = memo(function WaveformBars({ waveform, scale, from, to, offset = 0 }: Props): ReactNode {
  const { peaks, peaksPerSecond, seconds } = waveform;
  const left = Math.floor((from * scale) / BAR_PIXELS) * BAR_PIXELS;
  const width = Math.min(to, seconds - offset) * scale - left;
  if (width <= 0) return null;
  const indexAt = (x: number): number => Math.floor(((left + x) / scale + offset) * peaksPerSecond);
  let path = '';
  for (let x = 0; x < width; x += BAR_PIXELS) {
    const stretch = peaks.subarray(indexAt(x), Math.max(indexAt(x) + 1, indexAt(x + BAR_PIXELS)));
    const height = Math.max(0.04, Math.sqrt(stretch.reduce((a, b) => Math.max(a, b), 0))).toFixed(2);
    path += `M${x + 1} -${height}V${height}`;
  }
  return (
    <svg
      className="waveform"
      style={{ left, width }}
      viewBox={`0 -1 ${width} 2`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path d={path} />
    </svg>
  );
});
