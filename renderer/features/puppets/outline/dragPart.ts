import { clamp } from '@moyun/core';
import { type Rig, stackPart } from '@moyun/core/puppet';
import type { PointerEvent } from 'react';
import { dragEdit } from '../../../base/controls/drag';
import { changeRig, chooseInPuppet } from '../currentPuppet';

/** Drags a part's row to the gap between two others that is nearest to the pointer. The topmost part is listed first. */
export function dragPart(press: PointerEvent, { parts }: Rig, id: string): void {
  const [list, listed] = [press.currentTarget.closest('ul')!, parts.toReversed()];
  dragEdit(
    press,
    ({ event }) => {
      const { top, height } = list.getBoundingClientRect();
      const rows = ((event.clientY - top) / height) * listed.length;
      const row = clamp(Math.floor(rows), 0, listed.length - 1);
      chooseInPuppet(id);
      return changeRig((rig) => stackPart(rig, id, rows - row < 0.5 ? 'above' : 'below', listed[row].id));
    },
    { cursor: 'grabbing' },
  );
}
