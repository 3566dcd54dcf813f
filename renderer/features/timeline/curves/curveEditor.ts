import type { Piece } from '@moyun/core';
import { useMemo } from 'react';
import { create } from 'zustand';
import { currentPiece, type Edit, edit, useDocument } from '../../../base/document/documentStore';
import { transport } from '../../../base/playback/transport';
import { currentSelection, useSelection } from '../../../base/selection/selection';
import { currentFraming, useLayout, useStage } from '../../stage/stageStore';
import { isVisible, showCurves, useTimelineView, zoomToSpan } from '../time/timelineView';
import type { Channel } from './channels';
import { type CurveSubject, curveSubject } from './curveSubject';
import { deletingKeys, type KeyGroup, withKeyAt } from './keyEdits';

/** The places of some keys, by channel. */
type KeyChoice = Readonly<Record<string, readonly number[] | undefined>>;

interface EditorState {
  /** The channel in front, which has the axis and the handles. */
  readonly channelId?: string;
  readonly chosen: KeyChoice;
}

/** Passing state. Like the selection, it may name what an edit has removed. */
export const useCurveEditor = create<EditorState>(() => ({ chosen: {} }));

export interface CurrentCurves {
  readonly subject: CurveSubject;
  readonly front?: Channel;
  readonly groups: readonly KeyGroup[];
}

function current(
  piece: Piece,
  id: string | undefined,
  layout: string | undefined,
  { channelId, chosen }: EditorState,
): CurrentCurves | undefined {
  const subject = curveSubject(piece, id, layout);
  if (!subject) return undefined;
  const groups = subject.channels
    .map((channel) => ({ channel, indices: (chosen[channel.id] ?? []).filter((index) => index < channel.keys.length) }))
    .filter(({ indices }) => indices.length);
  return {
    subject,
    groups,
    front: subject.channels.find((channel) => channel.id === channelId) ?? subject.channels.at(0),
  };
}

export const currentCurves = (): CurrentCurves | undefined =>
  current(currentPiece(), currentSelection().id, currentFraming().layout, useCurveEditor.getState());

export function useCurrentCurves(piece: Piece): CurrentCurves | undefined {
  const id = useSelection(({ selected }) => selected.id);
  const [layout, state] = [useLayout(), useCurveEditor()];
  return useMemo(() => current(piece, id, layout, state), [piece, id, layout, state]);
}

export function chooseKeys(chosen: KeyChoice, channelId = useCurveEditor.getState().channelId): void {
  useCurveEditor.setState({ chosen, channelId });
}

export function editCurves(change: Edit): void {
  if (!currentCurves()?.subject.locked) edit(change);
}

export function addKey(channel: Channel, time: number, value?: number): void {
  const { keys, index } = withKeyAt(channel, time, value);
  editCurves(channel.store(keys));
  chooseKeys({ [channel.id]: [index] }, channel.id);
}

export function deleteChosenKeys(): void {
  editCurves(deletingKeys(currentCurves()?.groups ?? []));
  chooseKeys({});
}

/** Takes the playhead to the nearest key before it (-1) or after it (1), and selects that key. */
export function goToKey(direction: 1 | -1): void {
  const front = currentCurves()?.front;
  const isBeyond = ({ time }: { time: number }): boolean =>
    (time - transport.time) * direction > 0.51 / currentPiece().fps;
  const index = (direction > 0 ? front?.keys.findIndex(isBeyond) : front?.keys.findLastIndex(isBeyond)) ?? -1;
  if (!front || index < 0) return;
  transport.seek(front.keys[index].time);
  chooseKeys({ [front.id]: [index] });
}

function spanOfCurves({ span, channels }: CurveSubject): CurveSubject['span'] {
  const times = [span.from, span.to, ...channels.flatMap(({ keys }) => [keys[0].time, keys[keys.length - 1].time])];
  return { from: Math.min(...times), to: Math.max(...times) };
}

/** Gives the selection's curves the whole panel. */
export function openCurves(): void {
  showCurves(true);
  const subject = currentCurves()?.subject;
  if (subject) zoomToSpan(spanOfCurves(subject));
}

useSelection.subscribe(({ selected }, before) => {
  if (selected.id === before.selected.id) return;
  useCurveEditor.setState({ channelId: undefined, chosen: {} });
  const subject = useTimelineView.getState().showsCurves && currentCurves()?.subject;
  if (subject && !isVisible(subject.span)) zoomToSpan(spanOfCurves(subject));
});

// Another layout may have other keys in the same places.
useStage.subscribe(({ layout }, before) => layout !== before.layout && chooseKeys({}));

// A parameter that has just taken its first key, by whatever means, is the one to show.
useDocument.subscribe(({ piece, base, past }, before) => {
  if (base || past === before.past) return;
  const [{ id }, { layout }] = [currentSelection(), currentFraming(piece)];
  const known = curveSubject(before.base ?? before.piece, id, layout)?.channels.map((channel) => channel.id);
  const added = curveSubject(piece, id, layout)?.channels.find((channel) => known && !known.includes(channel.id));
  if (added) chooseKeys({}, added.id);
});
