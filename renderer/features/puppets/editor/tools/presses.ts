// What a press on the drawing does with each tool.
import { type Point, resample } from '@moyun/core';
import * as puppet from '@moyun/core/puppet';
import type { PointerEvent } from 'react';
import { drag, dragEdit, type Pointer } from '../../../../base/controls/drag';
import { beginTransaction, edit } from '../../../../base/document/documentStore';
import { boneName, brushName, chosenPart, movingPart, tailName } from '../../actions';
import { changeRig, chooseInPuppet, currentPuppet, usePuppetChoice } from '../../currentPuppet';
import { showCurrentBeat } from '../../motion';
import { type PuppetTool, usePuppetEditor } from '../editorStore';
import type { RigHandle } from './handles';

/** In CSS pixels: a bone that starts this near another's tip carries on from it. */
const SNAP_PIXELS = 10;
/** Of the brush tip's shorter radius. */
const DAB_SPACING = 0.3;

interface Press {
  readonly event: PointerEvent;
  readonly rig: puppet.Rig;
  /** The parts that can be pointed at. */
  readonly artwork: puppet.Artwork;
  /** CSS pixels to one of the drawing's. */
  readonly scale: number;
  inDrawing(pointer: Pointer): Point;
}

const chosenId = (): string | undefined => usePuppetChoice.getState().chosen;

function chooseNew(list: 'bones' | 'tails' | 'brushes', before: puppet.Rig): void {
  const items = currentPuppet()!.rig[list];
  if (items.length > before[list].length) chooseInPuppet(items[items.length - 1].id);
}

export function holdHandle({ key, id }: RigHandle): void {
  if (usePuppetEditor.getState().tool === 'pose') showCurrentBeat();
  chooseInPuppet(id);
  usePuppetEditor.setState({ held: key });
}

export function dragHandle(event: PointerEvent, handle: RigHandle, scale: number): void {
  const { at, moveTo } = handle;
  if (event.button) return;
  event.stopPropagation();
  holdHandle(handle);
  // The arrows go on moving a part that has been turned, scaled or flipped by hand.
  if (chosenPart()) usePuppetEditor.setState({ held: undefined });
  dragEdit(event, (move) => moveTo([at[0] + move.dx / scale, at[1] + move.dy / scale], move.event.shiftKey), {
    cursor: 'grabbing',
    onEnd: (outcome) => outcome === 'click' && handle.kind === 'flip' && edit(moveTo(at)),
  });
}

/** The chosen part is dragged even from beneath others. A click on it goes to the next one down. */
function arrange({ event, rig, artwork, scale, inDrawing }: Press): void {
  const [stack, before] = [puppet.partsAt(artwork, inDrawing(event)), chosenId() ?? ''];
  const group = puppet.findPart(rig, before);
  const isKept = stack.some(
    (id) => id === before || (group && puppet.isGroup(group) && puppet.isUnder(rig.parts, id, [before])),
  );
  const id = isKept ? before : stack.at(0);
  chooseInPuppet(id);
  usePuppetEditor.setState({ held: undefined });
  if (!id) return;
  const moving = (dx: number, dy: number): Point => [Math.round(dx / scale), Math.round(dy / scale)];
  dragEdit(event, ({ dx, dy }) => movingPart(id, moving(dx, dy)), {
    cursor: 'move',
    onEnd: (outcome) => outcome === 'click' && isKept && chooseInPuppet(stack[(stack.indexOf(id) + 1) % stack.length]),
  });
}

function drawBone({ event, rig, artwork, scale, inDrawing }: Press): void {
  const start = inDrawing(event);
  const parent = rig.bones.findLast(({ to }) => puppet.apart(to, start) * scale < SNAP_PIXELS);
  const laying = { from: parent?.to ?? start, parent: parent?.id, name: boneName(rig), preferred: chosenId() };
  dragEdit(
    event,
    (move) => changeRig((now) => puppet.layBone(now, artwork, { ...laying, to: inDrawing(move.event) })),
    {
      cursor: 'crosshair',
      onEnd: (outcome) =>
        outcome === 'click' ? chooseInPuppet(parent?.id ?? puppet.partsAt(artwork, start)[0]) : chooseNew('bones', rig),
    },
  );
}

function drawTail({ event, rig, artwork, inDrawing }: Press): void {
  const [stroke, laying] = [[inDrawing(event)], { name: tailName(rig), preferred: chosenId() }];
  dragEdit(
    event,
    (move) => {
      stroke.push(inDrawing(move.event));
      return changeRig((now) => puppet.layTail(now, artwork, { ...laying, stroke }));
    },
    {
      cursor: 'crosshair',
      traces: true,
      onEnd: (outcome) =>
        outcome === 'click' ? chooseInPuppet(puppet.partsAt(artwork, stroke[0])[0]) : chooseNew('tails', rig),
    },
  );
}

export function brushTipOf(
  rig: puppet.Rig,
  { size, roundness, ...rest } = usePuppetEditor.getState().brushTip,
): Omit<puppet.Dab, 'at'> {
  const radius = (size * puppet.longerSide(rig)) / 2;
  return { ...rest, radii: [radius, radius * roundness] };
}

function pinRoot({ event, inDrawing }: Press, id: string): void {
  const from = inDrawing(event);
  dragEdit(
    event,
    (move) => changeRig((now) => puppet.updateBrush(now, id, { root: { from, to: inDrawing(move.event) } })),
    {
      cursor: 'crosshair',
    },
  );
}

/** Paints with the chosen brush. On a part that it does not move, or with none chosen, it starts another. */
function paint(press: Press): void {
  const { event, rig, artwork, inDrawing } = press;
  const { brushMode } = usePuppetEditor.getState();
  const [stroke, erases] = [[inDrawing(event)], brushMode === 'erase' || event.altKey];
  const stack = puppet.partsAt(artwork, stroke[0]);
  const chosen = rig.brushes.find(({ id }) => id === chosenId());
  if (brushMode === 'pin') return chosen && pinRoot(press, chosen.id);
  const isOwn = chosen && (erases || !stack.length || stack.some((id) => puppet.actsOn(rig, chosen, id)));
  if (erases && !isOwn) return;

  const [brushTip, transaction] = [{ ...brushTipOf(rig), ...(erases && { erases }) }, beginTransaction()];
  const laying = { name: brushName(rig), preferred: chosenId() };
  const show = (): void => {
    const dabs = resample(stroke, DAB_SPACING * brushTip.radii[1]).map(([x, y]): puppet.Dab => ({
      ...brushTip,
      at: [x, y],
    }));
    const painted = (now: puppet.Rig): puppet.Rig =>
      isOwn ? puppet.addDabs(now, chosen.id, dabs) : puppet.layBrush(now, artwork, { ...laying, dabs });
    transaction.preview(changeRig(painted));
    chooseNew('brushes', rig);
  };
  show();
  drag(event, (move) => (stroke.push(inDrawing(move.event)), show()), {
    cursor: 'crosshair',
    traces: true,
    onEnd: (outcome) => (outcome === 'cancel' ? transaction.cancel() : transaction.commit()),
  });
}

export const PRESSES: Partial<Record<PuppetTool, (press: Press) => void>> = {
  arrange,
  bones: drawBone,
  brush: paint,
  tail: drawTail,
};
