import * as core from '@moyun/core';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../commands/command';
import { currentPiece, edit, useDocument } from '../document/documentStore';
import { askInPage } from '../host/prompts';
import { t } from '../i18n/translate';
import { showNotice } from '../notices/notices';
import { transport } from '../playback/transport';
import { bakery } from '../sources/sources';
import { selectedIds, selectItems, useSelection } from './selection';

type BeatItem = core.ItemOfKind<'beat'>;

const LOSSES: Record<core.Loss, string> = {
  motion: t('The group’s route, sway and roam will stop.'),
  keys: t('The group’s keys will be lost.'),
  follows: t('The group will no longer follow a track.'),
  repeats: t('Its repeats will become real copies, each painted afresh.'),
  exit: t('Its beats will leave one by one, and not as one mark.'),
  matte: t('A beat that has its own matte will lose the group’s.'),
  isMatte: t('The beats that have this group as their matte will show whole.'),
  isFollowed: t('The camera will no longer follow it.'),
  shear: t('A mark that the group has slanted will be straightened.'),
  beats: t('Some of its beats will move a little differently.'),
};

const selectedBeats = (): BeatItem[] => core.itemsOfKind(core.findItems(currentPiece(), selectedIds()), 'beat');
const unlockedBeats = (): BeatItem[] => selectedBeats().filter(({ locked }) => !locked);
const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
const familyOf = ({ within }: BeatItem): core.Family => core.Family.of(within.shot);
const selectBeats = (ids: Iterable<string>): void => selectItems([...new Set(ids)].map((id) => ({ kind: 'beat', id })));

function sayRefused(title: string, text: string): void {
  showNotice({ id: 'groups', severity: 'warning', title, lines: [{ text }] });
}

/** Beats of several shots make a group in each. */
function group(): void {
  const [before, beats] = [core.pieceItems(currentPiece()), selectedBeats()];
  const shots = [...new Set(beats.map(({ within }) => within))];
  const grouped = (piece: core.Piece, shot: core.PlacedShot): core.Piece =>
    core.groupBeats(piece, idsOf(beats.filter(({ within }) => within === shot)), bakery.sources);
  if (!edit((piece) => shots.reduce(grouped, piece)))
    return sayRefused(t('Nothing was grouped'), t('That would take the piece past its limit of beats or of nesting.'));
  const all = core.itemsOfKind(core.pieceItems(currentPiece()).values(), 'beat');
  selectBeats(idsOf(all).filter((id) => !before.has(id)));
}

const selectedGroups = (): BeatItem[] => unlockedBeats().filter(({ beat }) => core.isGroup(beat));

async function ungroup(): Promise<void> {
  const [ids, { time }] = [idsOf(selectedGroups()), transport];
  const losses = core.ungroupingLosses(currentPiece(), ids, time);
  if (losses.length) {
    const detail = [...losses.map((loss) => LOSSES[loss]), t('The marks stay as they stand at the playhead.')].join(
      '\n',
    );
    const question = { message: t('Ungroup, and change the picture?'), detail, buttons: [t('Ungroup'), t('Cancel')] };
    if ((await askInPage(question)) !== 0) return;
  }
  const [before, chosen] = [core.pieceItems(currentPiece()), idsOf(selectedBeats())];
  if (!edit((piece) => core.ungroup(piece, ids, time)))
    return sayRefused(
      t('Nothing was ungrouped'),
      t('That would take the piece past its limit of beats or of nesting.'),
    );
  const all = core.itemsOfKind(core.pieceItems(currentPiece()).values(), 'beat');
  const freed = all.filter(
    ({ id }) => !before.has(id) || chosen.includes(id) || ids.includes(before.get(id)!.ownerId!),
  );
  selectBeats(idsOf(core.outermost(currentPiece(), freed)));
}

/** Of the selected beats of one shot: the one on top, and the unlocked ones under it. */
function matteAndBeats(): { matte: core.Beat; beats: core.Beat[] } | undefined {
  const items = selectedBeats();
  if (items.length < 2 || items.some(({ within }) => within !== items[0].within)) return undefined;
  const [{ shot }, family] = [items[0].within, familyOf(items[0])];
  const outer = core.outermostBeats(shot, idsOf(items));
  const top = core.withHeld(shot, outer).findLast((beat) => !family.childrenOf(beat).length)!;
  const matte = family.ancestorsOf(top).find((each) => outer.includes(each)) ?? top;
  const beats = outer.filter((beat) => beat !== matte && !family.inherits(beat, 'locked'));
  return beats.length ? { matte, beats } : undefined;
}

function asMatte(isInverted: boolean): CommandBody {
  return {
    section: 'edit/mattes',
    enabled: () => matteAndBeats() !== undefined,
    run() {
      const { matte, beats } = matteAndBeats()!;
      edit((piece) => beats.reduce((result, { id }) => core.setMatte(result, id, matte.id, isInverted), piece));
      if (beats.some(({ id }) => core.findBeat(currentPiece(), id)!.beat.matte !== matte.id))
        sayRefused(t('That matte cannot be used'), t('It would depend on itself, or nest too deep.'));
    },
  };
}

/** The selected beats that have a matte, and those whose matte is selected. */
function mattedBeats(): core.Beat[] {
  const ids = selectedIds();
  return [...new Set(selectedBeats().map(({ within }) => within.shot))].flatMap((shot) =>
    shot.beats.filter(
      (beat) =>
        beat.matte && (ids.has(beat.id) || ids.has(beat.matte)) && !core.Family.of(shot).inherits(beat, 'locked'),
    ),
  );
}

const parents = (): string[] => idsOf(selectedBeats().flatMap((item) => familyOf(item).parentOf(item.beat) ?? []));
const children = (): string[] => idsOf(selectedBeats().flatMap((item) => familyOf(item).childrenOf(item.beat)));

export const GROUP_COMMANDS = defineCommands(
  {
    group: {
      label: 'Group',
      section: 'edit/groups',
      icon: icons.Group,
      keys: ['Mod+G'],
      enabled: () => selectedBeats().length > 0,
      run: group,
    },
    ungroup: {
      label: 'Ungroup',
      section: 'edit/groups',
      icon: icons.Ungroup,
      keys: ['Mod+Shift+G'],
      enabled: () => selectedGroups().length > 0,
      run: ungroup,
    },
    selectParent: {
      label: 'Select Parent Group',
      section: 'edit/groups',
      keys: ['Shift+Enter'],
      enabled: () => parents().length > 0,
      run: () => selectBeats(parents()),
    },
    selectChildren: {
      label: 'Select Children',
      section: 'edit/groups',
      keys: ['Alt+Enter'],
      enabled: () => children().length > 0,
      run: () => selectBeats(children()),
    },
    useAsMatte: { label: 'Use as Matte', ...asMatte(false) },
    useAsInvertedMatte: { label: 'Use as Inverted Matte', ...asMatte(true) },
    releaseMatte: {
      label: 'Release Matte',
      section: 'edit/mattes',
      enabled: () => mattedBeats().length > 0,
      run: () => edit((piece) => mattedBeats().reduce((result, { id }) => core.setMatte(result, id, undefined), piece)),
    },
  },
  [useDocument, useSelection],
);
