import { removeResource, updateBeat } from '../../piece/edits';
import { merged } from '../../piece/edits/change';
import { Family } from '../../piece/family';
import { withHeld } from '../../piece/kin';
import { resourcesUsedBy, tableNames } from '../../piece/resources';
import type { Beat, Piece } from '../../piece/schema';
import { sourceUses } from '../../piece/sourceUses';
import { findBeat, placeShots } from '../../piece/timing';
import { detached } from '../editing/folding/detached';
import { middleOf, withMiddleAt } from '../editing/folding/keepShapes';
import { asPiece, copyItems } from '../editing/items/clipping';
import { pasteClipping } from '../editing/items/pasteClipping';
import { sourceParams, withTheirPigments } from './capturePreset';
import { groupSheet, type GroupPreset } from './schema';

/** A group and all that it holds, without what ties them to their piece: their layouts, their files and other beats. */
export function captureGroup(piece: Piece, id: string): GroupPreset {
  const { shot, beat: group } = findBeat(piece, id)!;
  const held = new Set(withHeld(shot, [group]).map((beat) => beat.id));
  const untied = (beat: Beat): Beat =>
    merged(beat, {
      ...{ layouts: undefined, layoutKeys: undefined, follows: undefined, locked: undefined },
      ...(beat.id === id && { name: undefined, muted: undefined }),
      ...(!held.has(beat.matte ?? '') && { matte: undefined, matteInverted: undefined }),
      start: Number((beat.start - group.start).toFixed(6)),
      params: merged(beat.params, Object.fromEntries(sourceParams(beat).map((name) => [name, undefined]))),
    });
  const beats = detached(piece, shot, [group]).filter((beat) => held.has(beat.id));
  const sheet = asPiece({ ...copyItems(piece, []), beats: beats.map(untied), resources: piece.resources ?? {} });
  const bare = sourceUses(sheet).reduce((result, { path: [, table, name] }) => {
    const found = tableNames().find((each) => each === table);
    return found ? removeResource(result, found, String(name)) : result;
  }, sheet);
  const resources = resourcesUsedBy(bare, bare.shots);
  const aspect = piece.width / piece.height;
  return { kind: 'group', aspect, ...withTheirPigments(bare.shots[0].beats, piece.palette), resources };
}

/** Lays a preset's group on top of a shot. It keeps its shape in every layout, with its middle at `params`' place. */
export function addGroup(
  piece: Piece,
  shotId: string,
  preset: GroupPreset & { readonly name?: string },
  { start = 0, duration, params = {} }: Partial<Pick<Beat, 'start' | 'duration' | 'params'>> = {},
): Piece {
  const [reading, within] = [groupSheet(preset), placeShots(piece).find(({ shot }) => shot.id === shotId)];
  if (!reading.ok || !within) return piece;
  const [sheet, frame] = [reading.value, { width: preset.aspect, height: 1 }];
  const [{ id: rootId }] = Family.of(sheet.shots[0]).childrenOf();
  const pasted = pasteClipping(piece, { ...copyItems(sheet, [rootId]), frames: [frame] }, within.start + start);
  if (pasted === piece) return piece;

  const { id } = pasted.shots
    .flatMap((shot) => Family.of(shot).childrenOf())
    .find((beat) => !findBeat(piece, beat.id))!;
  const [x, y] = middleOf(sheet, rootId, frame);
  const placed = withMiddleAt(pasted, id, () => [Number(params.x ?? x), Number(params.y ?? y)]);
  return updateBeat(placed, id, { name: preset.name, ...(duration !== undefined && { duration }) });
}
