// What a drawing can become: a puppet, more parts of one, more states of a part, or its new picture.
import { freeResourceName, resourceKind, resourceNamed, resourcesOf, updateResource } from '@moyun/core';
import {
  addDrawing,
  addRedrawn,
  drawingName,
  drawingToRig,
  findPart,
  gatherPictures,
  type Part,
  type PartState,
  type Pictures,
  picturesOf,
  replacePicture,
  type Rig,
  RIG_LIMITS,
} from '@moyun/core/puppet';
import { currentPiece, edit, hasPiece, undo } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import type { DropPlace } from '../../../base/placing/dropPlace';
import { bakery } from '../../../base/sources/sources';
import { newDocument } from '../../files/files';
import { chooseInPuppet, currentPuppet, openPuppet, usePuppetChoice } from '../currentPuppet';
import { nameOf } from '../names';
import { chooseFiles } from './chooseFiles';
import { placePuppet } from './placePuppet';
import { takeDrawing } from './takeDrawing';

/** As a new beat is, against the shorter side of the frame. */
const USUAL_SIZE = 0.6;

export const isLayered = ({ name }: File): boolean => /\.ps[db]$/i.test(name);

function forThisFrame(rig: Rig): Rig {
  const { width, height } = currentPiece();
  return { ...rig, screenPixels: Math.max(rig.screenPixels, Math.round(USUAL_SIZE * Math.min(width, height))) };
}

/** A new puppet, with a beat that shows it. On the start screen, it begins a piece. */
export async function importPuppet(files: readonly File[], place?: DropPlace, splits = true): Promise<void> {
  if (!hasPiece()) await newDocument();
  if (!hasPiece()) return;
  openPuppet();
  const wanted = drawingName(files.map(({ name }) => name)) || t('Figure');
  return takeDrawing({
    files,
    name: freeResourceName(currentPiece(), 'puppets', wanted),
    splits,
    use(drawing) {
      if (Object.keys(resourcesOf(currentPiece(), 'puppets')).length >= resourceKind('puppets').limit) {
        throw new Error(
          t('A piece holds at most {count} puppets. Delete one first.', { count: resourceKind('puppets').limit }),
        );
      }
      const name = freeResourceName(currentPiece(), 'puppets', wanted);
      placePuppet(name, forThisFrame(drawingToRig(drawing)), place);
      const imported = currentPiece();
      if (!resourceNamed(imported, 'puppets', name)) return undefined;
      const count = drawing.parts.filter(({ picture }) => picture).length;
      if (count === 1) return { title: t('“{name}” is in the piece', { name }) };
      const keepWhole = (): unknown => (currentPiece() === imported && undo(), importPuppet(files, place, false));
      const wasSplit = files.length === 1 && !isLayered(files[0]);
      return {
        title: t('“{name}” is in the piece, in {count} parts', { name, count }),
        choices: wasSplit ? [{ label: t('Keep It in One Part'), run: keepWhole }] : undefined,
      };
    },
  });
}

function changePuppet(name: string, change: (rig: Rig) => Rig): void {
  const isChanged = edit((piece) => updateResource(piece, 'puppets', name, change));
  if (!isChanged) throw new Error(t('The puppet changed while the files were being read. Try again.'));
}

export async function importParts(files: readonly File[]): Promise<void> {
  const current = currentPuppet();
  if (!current) return importPuppet(files);
  const { name, rig } = current;
  return takeDrawing({
    files,
    name,
    partCount: rig.parts.length,
    use(drawing) {
      changePuppet(name, (now) => addDrawing(now, drawing));
      chooseInPuppet(resourceNamed(currentPiece(), 'puppets', name)!.parts.at(-1)!.id);
      return { title: t('Added to “{name}”', { name }) };
    },
  });
}

/** Undefined if it cannot be read. */
async function pictureOf(state: PartState): Promise<Pictures[string] | undefined> {
  const pictures = await gatherPictures([{ states: [state] }], bakery.sources).catch(() => undefined);
  return pictures?.[state.source];
}

function chosenPicture(): { name: string; part: Part } | undefined {
  const current = currentPuppet();
  const part = current && findPart(current.rig, usePuppetChoice.getState().chosen);
  return part?.states.length ? { name: current!.name, part } : undefined;
}

/** For the part that is chosen. */
export async function importStates(files: readonly File[]): Promise<void> {
  const chosen = chosenPicture();
  if (!chosen) return importParts(files);
  const [{ name, part }, old] = [chosen, await pictureOf(chosen.part.states[0])];
  return takeDrawing({
    files,
    name,
    use(drawing) {
      const pictures = picturesOf(drawing);
      if (part.states.length + pictures.length > RIG_LIMITS.states) {
        throw new Error(t('A part holds at most {count} states.', { count: RIG_LIMITS.states }));
      }
      changePuppet(name, (now) => addRedrawn(now, part.id, pictures, old));
      return { title: t('Added to “{name}”', { name: nameOf(part) }) };
    },
  });
}

/** For a state of the part that is chosen, or its first. Of several pictures or layers, the one of its name is taken. */
async function importReplacement(files: readonly File[], stateId?: string): Promise<void> {
  const chosen = chosenPicture();
  if (!chosen) return;
  const { name, part } = chosen;
  const state = part.states.find(({ id }) => id === stateId) ?? part.states[0];
  const old = await pictureOf(state);
  return takeDrawing({
    files,
    name,
    use(drawing) {
      const pictures = picturesOf(drawing);
      const [named] = [state.name, part.name].flatMap((wanted) => pictures.filter((each) => each.name === wanted));
      const picture = pictures.length === 1 ? pictures[0] : named;
      if (!picture)
        throw new Error(t('None of these pictures or layers is named “{name}”.', { name: state.name || nameOf(part) }));
      edit((piece) =>
        updateResource(piece, 'puppets', name, (now) => replacePicture(now, part.id, state.id, picture, old)),
      );
      return { title: t('“{name}” has its new picture', { name: nameOf(part) }) };
    },
  });
}

export const chooseDrawing = (): void => chooseFiles(importPuppet);
export const chooseParts = (): void => chooseFiles(importParts);
export const chooseStates = (): void => chooseFiles(importStates);
export const chooseReplacement = (stateId?: string): void => chooseFiles((files) => importReplacement(files, stateId));
