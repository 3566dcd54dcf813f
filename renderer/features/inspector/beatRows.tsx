import * as core from '@moyun/core';
import type { ReactNode } from 'react';
import { Section } from '../../base/controls/Section';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { ToggleRow } from '../../base/rows/commonRows';
import { type ParamChange, ParamRows } from '../../base/rows/ParamRows';
import { KindRows } from '../../base/rows/SettingRows';
import { useLayout } from '../stage/stageStore';
import { Fold } from './Fold';
import { LayoutNote } from './LayoutNote';

/** The rows here show one beat's values, and change every beat of `ids`. */
export interface BeatRowsProps {
  readonly beat: core.Beat;
  readonly ids: readonly string[];
}

export interface BeatParamsProps extends BeatRowsProps {
  readonly shotStart: number;
}

type Change = (beat: core.Beat, shotStart: number) => core.BeatChanges;

export function setBeats(ids: readonly string[], changes: core.BeatChanges | Change): Edit {
  return (piece) =>
    ids.reduce((result, id) => {
      const found = core.findBeat(result, id);
      return found
        ? core.updateBeat(result, id, typeof changes === 'function' ? changes(found.beat, found.start) : changes)
        : result;
    }, piece);
}

/** Why the shots of some beats could not be drawn after a change to them, if they could not. */
export function refusalOf(ids: readonly string[], change: Change): (piece: core.Piece) => string | undefined {
  const chosen = new Set(ids);
  return (piece) => {
    const faults = core.placeShots(piece).flatMap(({ shot, start }) => {
      if (!shot.beats.some(({ id }) => chosen.has(id))) return [];
      const beats = shot.beats.map((beat) => (chosen.has(beat.id) ? { ...beat, ...change(beat, start) } : beat));
      return core.familyFault({ ...shot, beats }, t) ?? [];
    });
    return faults.length ? t('Not possible: {reason}.', { reason: faults[0].message }) : undefined;
  };
}

export function usePeers(ids: readonly string[]): core.Beat[] {
  return core.itemsOfKind(core.findItems(usePiece(), ids), 'beat').map(({ beat }) => beat);
}

const ofParams =
  (change: ParamChange): Change =>
  (beat, shotStart) =>
    core.keyedFields(change(beat, { specs: core.gestureOf(beat).params, start: shotStart + beat.start }));

/** Those that only some gestures have stand beside the pigment too, and go to whichever of several beats have them. */
const MARK_NAMES = [
  ...Object.keys(core.MARK_PARAMS).flatMap((name) => (name === 'pigment' ? [name, 'secondPigment'] : name)),
  ...Object.keys(core.WET_PARAMS),
];

/** Each mark in a group has its own pigment. */
const takes = (beat: core.Beat, name: string): boolean =>
  name in core.gestureOf(beat).params && (name !== 'pigment' || !core.isGroup(beat));

function NamedParams({ beat, ids, shotStart, names }: BeatParamsProps & { names: readonly string[] }): ReactNode {
  const peers = usePeers(ids);
  const takers = (name: string): core.Beat[] => peers.filter((peer) => takes(peer, name));
  return (
    <ParamRows
      specs={core.gestureOf(beat).params}
      names={names.filter((name) => takes(beat, name))}
      holder={beat}
      peers={peers}
      start={shotStart + beat.start}
      layout={useLayout()}
      update={(change, name) =>
        setBeats(
          takers(name).map(({ id }) => id),
          ofParams(change),
        )
      }
      refusalOf={core.isGroup(beat) ? (change) => refusalOf(ids, ofParams(change)) : undefined}
    />
  );
}

/** The parameters that every mark has. */
export function MarkParams({ children, ...props }: BeatParamsProps & { children?: ReactNode }): ReactNode {
  return (
    <Section label={t(core.isGroup(props.beat) ? 'Group' : 'Mark')}>
      <NamedParams {...props} names={MARK_NAMES} />
      {children}
    </Section>
  );
}

/** The parameters of the beat's gesture. Those of a group are among its folded sections. */
export function GestureParams(props: BeatParamsProps): ReactNode {
  if (core.isGroup(props.beat)) return null;
  const { label, params } = core.gestureOf(props.beat);
  return (
    <Section label={t(label)}>
      <NamedParams
        {...props}
        names={Object.keys(params).filter((name) => !(name in core.COMMON_PARAMS || MARK_NAMES.includes(name)))}
      />
    </Section>
  );
}

/** Of `specs`, those that have an effect. */
export function FoldedParams({
  label,
  specs,
  ...props
}: BeatParamsProps & { label: string; specs: core.ParamSpecs }): ReactNode {
  const [layout, peers] = [useLayout(), usePeers(props.ids)];
  const names = Object.keys(specs).filter((name) => peers.some((peer) => !core.unmetNeed(specs, peer, name, layout)));
  const holds = (peer: core.Beat): boolean =>
    names.some((name) => core.holdsParam(core.gestureOf(peer).params, peer, name, layout));
  return (
    <Fold label={label} holdsSomething={peers.some(holds)}>
      <NamedParams {...props} names={names} />
    </Fold>
  );
}

export function BeatLayoutNote({ ids }: Pick<BeatRowsProps, 'ids'>): ReactNode {
  const follow = (layout: string): Edit =>
    setBeats(ids, (beat) => core.keyedFields(core.followMainFrame(beat, layout)));
  return <LayoutNote holders={usePeers(ids)} follow={follow} />;
}

export function ExitRows({ beat, ids }: BeatRowsProps): ReactNode {
  const items = core.pieceItems(usePiece());
  const free = ids.filter((id) => !items.get(id)?.locked);
  return (
    <Section label={t('Leaving')}>
      <KindRows
        specs={core.EXIT_SETTINGS}
        values={beat.exit}
        locked={!free.includes(beat.id) ? Object.keys(core.EXIT_SETTINGS) : []}
        change={(changes) => setBeats(free, ({ exit }) => ({ exit: { ...exit, ...changes } }))}
      />
    </Section>
  );
}

export function FlagRows({ beat, ids }: BeatRowsProps): ReactNode {
  return (
    <>
      <ToggleRow
        label="Mute"
        help="Keeps the beat in the piece, neither drawn nor heard."
        value={beat.muted ?? false}
        change={(muted) => setBeats(ids, { muted: muted || undefined })}
      />
      <ToggleRow
        label="Lock"
        help="Clicks on the stage pass through it, and it cannot be dragged, retimed or deleted."
        value={beat.locked ?? false}
        change={(locked) => setBeats(ids, { locked: locked || undefined })}
      />
    </>
  );
}
