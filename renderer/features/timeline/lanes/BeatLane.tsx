import { isGroup, itemsOfKind, pieceItems, withHeld } from '@moyun/core';
import type { ReactNode } from 'react';
import { useSelection } from '../../../base/selection/selection';
import { useLayout } from '../../stage/stageStore';
import { ClipRows } from '../clips/ClipRows';
import type { LaneProps } from '../time/lane';
import { BeatClip, beatShape, NO_BEATS_HINT } from './BeatClip';

const ROW_PIXELS = 26;

/** A group is one clip here, which stands for all that it holds. */
export function BeatLane(view: LaneProps): ReactNode {
  const layout = useLayout();
  // Over the curve editor, it shows the inside of the group that holds the selected beat.
  const { id = '' } = useSelection(({ selected }) => (view.showsCurves ? selected : undefined)) ?? {};
  const items = pieceItems(view.piece);
  const chosen = items.get(id);
  const groupId = chosen?.kind === 'beat' && chosen.beat.parent;
  const shapes = itemsOfKind(items.values(), 'beat')
    .filter(({ ownerId, within }) => ownerId === (groupId || within.shot.id))
    .map((item) => {
      const { beat, within } = item;
      const held = isGroup(beat) ? withHeld(within.shot, [beat]).filter((each) => each !== beat) : undefined;
      return { ...beatShape(item, view.piece.palette, layout), held };
    });
  return (
    <ClipRows
      view={view}
      shapes={shapes.sort((a, b) => a.start - b.start)}
      Draw={BeatClip}
      rowPixels={ROW_PIXELS}
      hint={NO_BEATS_HINT}
    />
  );
}
