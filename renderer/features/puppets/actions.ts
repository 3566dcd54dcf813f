import { beatsUsing, clamp, type Piece, type Point, type Rect } from '@moyun/core';
import * as puppet from '@moyun/core/puppet';
import { currentPiece, type Edit, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { transport } from '../../base/playback/transport';
import { select } from '../../base/selection/selection';
import { changeRig, chooseInPuppet, currentPuppet, usePuppetChoice } from './currentPuppet';
import { takeTool, usePuppetEditor, zoomToRect } from './editor/editorStore';
import { fittedPuppet } from './fitting/fitting';
import { changeMotion } from './motion';
import { numberedName } from './names';

export const boneName = (rig: puppet.Rig): string =>
  numberedName(rig.bones, (number) => t('Bone {number}', { number }));
export const tailName = (rig: puppet.Rig): string =>
  numberedName(rig.tails, (number) => t('Tail {number}', { number }));
export const brushName = (rig: puppet.Rig): string =>
  numberedName(rig.brushes, (number) => t('Soft brush {number}', { number }));

export function chosenPart(): puppet.Part | undefined {
  const current = currentPuppet();
  return current && puppet.findPart(current.rig, usePuppetChoice.getState().chosen);
}

export const removingChosen: Edit = (piece) => {
  const { chosen = '' } = usePuppetChoice.getState();
  return changeRig((rig) => puppet.removeControl(puppet.removePart(rig, chosen), chosen))(piece);
};

export function movingPart(id: string, by: Point): Edit {
  return (piece) => changeRig((rig) => puppet.movePart(rig, id, by, fittedPuppet(currentPuppet(piece)!)))(piece);
}

export function orientingPart(id: string, changes: puppet.Orientation): Edit {
  return (piece) => changeRig((rig) => puppet.orientPart(rig, id, changes, fittedPuppet(currentPuppet(piece)!)))(piece);
}

/** Past the next part that is not its own, up (1) or down (-1) the stack. */
export function restackingChosen(way: 1 | -1): Edit {
  return changeRig((rig) => {
    const part = puppet.findPart(rig, usePuppetChoice.getState().chosen);
    if (!part) return rig;
    const isOwn = ({ id }: puppet.Part): boolean => puppet.isGroup(part) && puppet.isUnder(rig.parts, id, [part.id]);
    const ordered = way > 0 ? rig.parts : rig.parts.toReversed();
    const next = ordered.slice(ordered.indexOf(part) + 1).find((other) => !isOwn(other));
    return next ? puppet.stackPart(rig, part.id, way > 0 ? 'above' : 'below', next.id) : rig;
  });
}

/** The box round the ink of a part and those under it, or of them all. */
function inkBoxOf(id?: string): Rect | undefined {
  const current = currentPuppet()!;
  const { cuts, pictures } = fittedPuppet(current);
  const own = cuts.filter((cut) => !id || puppet.isUnder(current.rig.parts, cut.id, [id]));
  return puppet.inkBounds(own, pictures);
}

export function zoomToChosen(): void {
  const box = inkBoxOf(chosenPart()?.id);
  if (box) zoomToRect(currentPuppet()!.rig, box);
}

export function cropToParts(): void {
  const box = inkBoxOf();
  if (box) edit(changeRig((rig) => puppet.cropDrawing(rig, box)));
}

/** Fits the meshes for the largest that the puppet is in the piece. */
export const remeshing: Edit = (piece: Piece) => {
  const sizes = beatsUsing(piece, 'puppets', currentPuppet(piece)?.name ?? '').map((beat) =>
    puppet.shownPixels(beat, piece),
  );
  const screenPixels = clamp(Math.max(...sizes), puppet.RIG_LIMITS.minScreenPixels, puppet.RIG_LIMITS.pixels);
  return changeRig((rig) => (sizes.length ? puppet.updateMeshing(rig, { screenPixels }) : rig))(piece);
};

/** What a drag would lay, along the length of the chosen part: for the keyboard, and for speed. */
export function addAlongChosen(kind: 'bones' | 'tails' | 'brushes'): void {
  const [current, part] = [currentPuppet()!, chosenPart()];
  const artwork = fittedPuppet(current);
  const cut = artwork.cuts.find(({ id }) => id === part?.id);
  const axis = cut && puppet.axisOf(cut, artwork.pictures, [current.rig.width / 2, current.rig.height / 2]);
  if (!axis) return;
  const [[from, to], preferred] = [axis, cut.id];
  const lay = {
    bones: (rig: puppet.Rig) => puppet.layBone(rig, artwork, { from, to, preferred, name: boneName(rig) }),
    tails: (rig: puppet.Rig) => puppet.layTail(rig, artwork, { stroke: axis, preferred, name: tailName(rig) }),
    brushes: (rig: puppet.Rig) => puppet.layWholeBrush(rig, { name: brushName(rig), parts: [cut.id] }, from, to),
  };
  if (edit(changeRig(lay[kind]))) chooseInPuppet(currentPuppet()!.rig[kind].at(-1)!.id);
}

/** Gives the puppet a slow, repeating motion, and plays it. */
export function sway(): void {
  const artwork = fittedPuppet(currentPuppet()!);
  const rigged = changeRig((rig) => puppet.withSomethingToSway(rig, artwork, brushName(rig)));
  edit((piece) => changeMotion((beat, rig) => puppet.swayed(rig, beat))(rigged(piece)));
  const { start, beat } = currentPuppet(currentPiece())!.placed!;
  takeTool('pose');
  select({ kind: 'beat', id: beat.id });
  transport.seek(start + beat.start);
  transport.play();
}

export function toggleSolo(): void {
  usePuppetEditor.setState(({ solo }) => ({ solo: solo ? undefined : chosenPart()?.id }));
}
