import type { PlacedShot } from '@moyun/core';
import { bestMoment } from './bestMoment';
import { transport } from './transport';

/** Brings a shot to the stage at its best moment, unless it is there already. */
export function revealShot({ shot, start }: PlacedShot): void {
  transport.reveal(start, start + shot.duration, start + bestMoment(shot));
}
