import { boundsOf, cornersOf, IDENTITY, type Rect, type SceneNode } from '@moyun/core';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { drag } from '../../../base/controls/drag';
import {
  addsToSelection,
  type Item,
  select,
  selectedItems,
  selectItems,
  toggleSelected,
} from '../../../base/selection/selection';
import { showSelectionMenu } from '../../../base/selection/selectionMenu';
import { currentScene, inRoom, selectedMarks, type StageScene } from '../stageScene';
import { dragToMove } from './markDrags';
import { MarkHandles } from './MarkHandles';
import { Overlay } from './Overlay';
import { markUnder, midway, outlineOf, pickableMarks } from './picking';
import { usePausedScene } from './usePausedScene';

const itemOf = ({ beat }: SceneNode): Item => ({ kind: 'beat', id: beat.id });

/** Boxes are loose round their ink, so a mark is caught by its middle. */
function marksWithin(scene: StageScene, [left, top, right, bottom]: Rect): SceneNode[] {
  return pickableMarks(scene).filter((mark) => {
    const corners = outlineOf(scene, mark);
    const [x, y] = midway(corners[0], corners[2]);
    return mark.isShown && x >= left && x <= right && y >= top && y <= bottom;
  });
}

function dragMarquee(press: PointerEvent, show: (marquee?: Rect) => void): void {
  const [scene, before, from] = [currentScene(), selectedItems(), inRoom(press.currentTarget, press)];
  const kept = addsToSelection(press) ? before : [];
  drag(
    press,
    ({ dx, dy }) => {
      const marquee = boundsOf([from, [from[0] + dx, from[1] + dy]]);
      const caught = marksWithin(scene, marquee).map(itemOf);
      selectItems([...kept, ...caught.filter(({ id }) => !kept.some((item) => item.id === id))]);
      show(marquee);
    },
    {
      onEnd(outcome) {
        show(undefined);
        if (outcome !== 'drop') selectItems(outcome === 'cancel' ? before : kept);
      },
    },
  );
}

/** Picks marks by a click or a marquee, and moves, scales and turns them. */
export function SelectTool(): ReactNode {
  const scene = usePausedScene();
  const [hoveredId, setHoveredId] = useState<string>();
  const [marquee, setMarquee] = useState<Rect>();

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const hit = markUnder(event);
    if (!hit) return dragMarquee(event, setMarquee);
    if (addsToSelection(event)) return toggleSelected(itemOf(hit));
    if (!selectedMarks().includes(hit)) select(itemOf(hit));
    dragToMove(event, hit, (outcome) => outcome === 'click' && select(itemOf(hit)));
  };

  const selected = scene ? selectedMarks(scene) : [];
  const movable = selected.filter(({ beat }) => !beat.locked);
  const hovered = scene?.marks.find(({ beat }) => beat.id === hoveredId);
  const outline = (mark: SceneNode, kind: string): ReactNode => (
    <polygon key={mark.beat.id} className="outline" data-kind={kind} points={outlineOf(scene!, mark).join(' ')} />
  );
  return (
    <Overlay
      style={{ cursor: hovered && movable.includes(hovered) ? 'move' : undefined }}
      onPointerDown={press}
      onContextMenu={(event) => {
        const hit = markUnder(event);
        showSelectionMenu(event, hit && itemOf(hit));
      }}
      onPointerMove={(event) => scene && !event.buttons && setHoveredId(markUnder(event)?.beat.id)}
      onPointerLeave={() => setHoveredId(undefined)}
    >
      {hovered?.isShown && !selected.includes(hovered) && outline(hovered, 'hovered')}
      {selected.map((mark) => outline(mark, mark.beat.locked ? 'locked' : mark.isShown ? 'shown' : 'unseen'))}
      {scene && movable.length > 0 && !marquee && <MarkHandles scene={scene} marks={movable} />}
      {marquee && <polygon className="marquee-box" points={cornersOf(marquee, IDENTITY).join(' ')} />}
    </Overlay>
  );
}
