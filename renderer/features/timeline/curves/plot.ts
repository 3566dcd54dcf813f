import type { CSSProperties } from 'react';
import type { Channel } from './channels';
import { depthOf, type ValueAxis } from './valueAxis';

/** How keys and handles find their places on the graph. */
export interface Plot {
  /** Pixels a second. */
  readonly scale: number;
  readonly fps: number;
  readonly locked: boolean;
  axisOf(channel: Channel): ValueAxis;
  /** Where the two ends of every axis are in the window. */
  bounds(): DOMRect;
}

export function placeOn(plot: Plot, channel: Channel, time: number, value: number): CSSProperties {
  return { left: time * plot.scale, top: `${100 * depthOf(plot.axisOf(channel), value)}%` };
}
