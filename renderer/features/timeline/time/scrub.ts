import type { PointerEvent } from 'react';
import { drag } from '../../../base/controls/drag';
import { transport, useTransport } from '../../../base/playback/transport';
import { dropTimeAt } from './dragTime';
import { scrollAtEdges, timeAt } from './pointerTime';

/** Takes the playhead along with the pointer. With Shift it snaps. */
export function scrub(press: PointerEvent): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const [timeBefore, { playing }, stopScrolling] = [transport.time, useTransport.getState(), scrollAtEdges(press)];
  const seek = ({ clientX, shiftKey }: Pick<MouseEvent, 'clientX' | 'shiftKey'>): void =>
    transport.seek((shiftKey ? dropTimeAt : timeAt)(clientX));
  transport.pause();
  seek(press);
  drag(press, ({ event }) => seek(event), {
    cursor: 'ew-resize',
    onEnd(outcome) {
      stopScrolling();
      if (outcome === 'cancel') transport.seek(timeBefore);
      if (playing) transport.play();
    },
  });
}
