import { clamp, type Point } from '@moyun/core';
import { Fragment, type ReactNode, useMemo, useRef } from 'react';
import { useDocument } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { useDeletablePart } from '../../../base/selection/useDeletablePart';
import { useLayout } from '../../stage/stageStore';
import type { LaneProps } from '../time/lane';
import { type Channel, showValue } from './channels';
import { chooseKeys, type CurrentCurves, deleteChosenKeys, useCurrentCurves } from './curveEditor';
import { CurveLine } from './CurveLine';
import { curveSubject } from './curveSubject';
import { type Handle, HandlePoint } from './HandlePoint';
import { KeyPoint } from './KeyPoint';
import type { Plot } from './plot';
import { addKeyAtPointer, handlePlotKey, pressPlot } from './plotInput';
import { handlesOf, type Side } from './segments';
import { depthOf, valueAxis } from './valueAxis';

/** A channel with more keys than this shows handles only beside those that are selected. */
const FEW_KEYS = 5;
/** A segment narrower than this has no room for them. */
const HANDLED_PIXELS = 24;
const EDITOR = '[data-lane="curve"], .curve-bar';

function shownHandles({ keys, range }: Channel, chosen: readonly number[], scale: number): Handle[] {
  return keys.slice(1).flatMap((next, index) => {
    const isWanted = keys.length <= FEW_KEYS || chosen.includes(index) || chosen.includes(index + 1);
    const handles = isWanted && (next.time - keys[index].time) * scale >= HANDLED_PIXELS && handlesOf(keys, index);
    return (handles || []).map(([time, value], side) => {
      return { index, side: side as Side, at: [time, clamp(value, range.min, range.max)] as Point };
    });
  });
}

function ValueLines({ plot, channel }: { plot: Plot; channel: Channel }): ReactNode {
  const axis = plot.axisOf(channel);
  const values = channel.steps ? [...channel.steps.keys()] : [axis.low, (axis.low + axis.high) / 2, axis.high];
  return values.map((value, index) => (
    <div key={index} className="value-line" style={{ top: `${100 * depthOf(axis, value)}%` }}>
      <span>{showValue(channel, value)}</span>
    </div>
  ));
}

function Graph({ curves, front, view }: { curves: CurrentCurves; front: Channel; view: LaneProps }): ReactNode {
  const { piece, scale, from, to } = view;
  const { subject, groups } = curves;
  const area = useRef<HTMLDivElement>(null);
  // The axes stand still during a drag, so that nothing slides from under the pointer.
  const settled = useDocument(({ base }) => base ?? piece);
  const layout = useLayout();
  const axes = useMemo(
    () =>
      new Map(curveSubject(settled, subject.id, layout)?.channels.map((channel) => [channel.id, valueAxis(channel)])),
    [settled, subject.id, layout],
  );
  const plot: Plot = {
    scale,
    fps: piece.fps,
    locked: subject.locked,
    axisOf: (channel) => axes.get(channel.id) ?? valueAxis(channel),
    bounds: () => area.current!.getBoundingClientRect(),
  };
  const chosenIn = (channel: Channel): readonly number[] =>
    groups.find((group) => group.channel === channel)?.indices ?? [];
  const handles = subject.locked ? [] : shownHandles(front, chosenIn(front), scale);
  const plotted = (time: number, value: number): string =>
    `${(time - from) * scale},${depthOf(plot.axisOf(front), value)}`;
  const arms = handles.map(({ index, side, at }) => {
    const { time, value } = front.keys[index + side];
    return `M${plotted(time, value)}L${plotted(...at)}`;
  });
  const handlesAt = (channel: Channel, key: number, side: Side): ReactNode =>
    channel === front &&
    handles
      .filter((handle) => handle.side === side && handle.index + side === key)
      .map((handle) => <HandlePoint key={side} plot={plot} channel={front} {...handle} />);
  const span = front.isProgress ? front.span : subject.span;
  const width = (to - from) * scale;

  return (
    <div
      className="curve-editor"
      role="group"
      aria-label={t('Curve editor')}
      tabIndex={-1}
      onPointerDown={(press) => pressPlot(press, plot, curves)}
      onDoubleClick={(click) => addKeyAtPointer(click, plot, curves)}
      onKeyDown={(event) => handlePlotKey(event, curves)}
    >
      <div className="curve-span" style={{ left: span.from * scale, width: (span.to - span.from) * scale }} />
      <div className="curve-plot" ref={area}>
        <ValueLines plot={plot} channel={front} />
        <svg style={{ left: from * scale, width }} viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden>
          {subject.channels.map((channel) => (
            <g key={channel.id} data-front={channel === front}>
              <CurveLine channel={channel} axis={plot.axisOf(channel)} {...{ scale, from, to }} />
            </g>
          ))}
          <path className="curve-arm" d={arms.join('')} />
        </svg>
        {subject.channels.flatMap((channel) =>
          channel.keys.map(({ time }, index) => {
            const isChosen = chosenIn(channel).includes(index);
            return (
              (isChosen || (time >= from && time <= to)) && (
                <Fragment key={`${channel.id} ${index}`}>
                  {handlesAt(channel, index, 1)}
                  <KeyPoint {...{ plot, channel, index, isChosen }} isInFront={channel === front} />
                  {handlesAt(channel, index, 0)}
                </Fragment>
              )
            );
          }),
        )}
      </div>
    </div>
  );
}

/** The curves of the selected beat, camera or cue, on the timeline's own clock. */
export function CurvePlot(view: LaneProps): ReactNode {
  const curves = useCurrentCurves(view.piece);
  const hasKeys = Boolean(curves?.groups.length);
  useDeletablePart({
    home: EDITOR,
    isMeant: (focused) =>
      Boolean(focused.closest(EDITOR) || (hasKeys && document.querySelector('.curve-editor')?.checkVisibility())),
    remove: deleteChosenKeys,
    letGo: () => hasKeys && chooseKeys({}),
  });
  if (curves?.front) return <Graph curves={curves} front={curves.front} view={view} />;
  return (
    <p className="hint lane-hint">
      {curves
        ? t('Nothing here has keys yet. Click the diamond beside a value in the inspector to add one.')
        : t('Select a beat, a camera or a cue to shape how it changes.')}
    </p>
  );
}
