import { boundsOf, cornersOf, IDENTITY, isLocked, nodesInReach, type Rect, type SceneNode } from '@moyun/core';
import { type MouseEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { drag } from '../../../base/controls/drag';
import { addsToSelection, select, selectedItems, selectItems, toggleSelected } from '../../../base/selection/selection';
import { showSelectionMenu } from '../../../base/selection/selectionMenu';
import { currentScene, inRoom, selectedMarks, type StageScene } from '../stageScene';
import { AlignBar } from './AlignBar';
import { dragToMove, movableMarks } from './markDrags';
import { MarkHandles } from './MarkHandles';
import { MotionHandles, MotionLines } from './MotionGuides';
import { Overlay } from './Overlay';
import { itemOf, midway, outlineOf, pickUnder } from './picking';
import { usePausedScene } from './usePausedScene';

/** Boxes are loose round their ink, so a mark is caught by its middle. */
function marksWithin(scene: StageScene, marks: readonly SceneNode[], [left, top, right, bottom]: Rect): SceneNode[] {
  return marks.filter((mark) => {
    const corners = outlineOf(scene, mark);
    const [x, y] = midway(corners[0], corners[2]);
    return mark.isShown && x >= left && x <= right && y >= top && y <= bottom;
  });
}

function dragMarquee(press: PointerEvent, show: (marquee?: Rect) => void): void {
  const [scene, before, from] = [currentScene(), selectedItems(), inRoom(press.currentTarget, press)];
  const kept = addsToSelection(press) ? before : [];
  const inReach = nodesInReach(scene.marks, selectedMarks(scene));
  drag(
    press,
    ({ dx, dy }) => {
      const marquee = boundsOf([from, [from[0] + dx, from[1] + dy]]);
      const caught = marksWithin(scene, inReach, marquee).map(itemOf);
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

/** A matte, like a mark that is not there at this moment, has a dashed box. */
function outlineKind(mark: SceneNode): string {
  return isLocked(mark) ? 'locked' : mark.isShown && !mark.placed.matteRoot ? 'shown' : 'unseen';
}

/** Picks marks and groups by a click or a marquee, and moves, scales and turns them. */
export function SelectTool(): ReactNode {
  const scene = usePausedScene();
  const [hoveredId, setHoveredId] = useState<string>();
  const [marquee, setMarquee] = useState<Rect>();

  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const picked = pickUnder(event);
    if (!picked) return dragMarquee(event, setMarquee);
    const { node, inward, hit } = picked;
    const goesInside = node !== inward[0] && !event.shiftKey;
    if (addsToSelection(event) && !goesInside) return toggleSelected(itemOf(node));
    if (!selectedMarks().includes(node)) select(itemOf(node));
    dragToMove(event, node, hit, (outcome) => outcome === 'click' && select(itemOf(node)));
  };
  const goInside = (event: MouseEvent): void => {
    const inner = addsToSelection(event) ? undefined : pickUnder(event)?.inward[1];
    if (inner) select(itemOf(inner));
    setHoveredId(undefined);
  };

  const [selected, movable] = scene ? [selectedMarks(scene), movableMarks()] : [[], []];
  const only = selected.length === 1 && !marquee ? selected[0] : undefined;
  const hovered = scene?.marks.find(({ beat }) => beat.id === hoveredId);
  const entered = selected.at(-1)?.parent;
  const outline = (mark: SceneNode, kind: string): ReactNode => (
    <polygon
      key={kind + mark.beat.id}
      className="outline"
      data-kind={kind}
      points={outlineOf(scene!, mark).join(' ')}
    />
  );
  return (
    <>
      <Overlay
        style={{ cursor: hovered && movable.includes(hovered) ? 'move' : undefined }}
        onPointerDown={press}
        onDoubleClick={goInside}
        onContextMenu={(event) => {
          const picked = pickUnder(event);
          showSelectionMenu(event, picked && itemOf(picked.node));
        }}
        onPointerMove={(event) => scene && !event.buttons && setHoveredId(pickUnder(event)?.node.beat.id)}
        onPointerLeave={() => setHoveredId(undefined)}
      >
        {entered && outline(entered, 'entered')}
        {hovered?.isShown && !selected.includes(hovered) && outline(hovered, 'hovered')}
        {selected.map((mark) => outline(mark, outlineKind(mark)))}
        {scene && only && <MotionLines scene={scene} mark={only} />}
        {scene && movable.length > 0 && !marquee && <MarkHandles scene={scene} marks={movable} />}
        {scene && only && movable.length > 0 && <MotionHandles scene={scene} mark={only} />}
        {marquee && <polygon className="marquee-box" points={cornersOf(marquee, IDENTITY).join(' ')} />}
      </Overlay>
      {scene && <AlignBar />}
    </>
  );
}
