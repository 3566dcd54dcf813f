import { pieceDuration } from '@moyun/core';
import { memo, type ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { t } from '../../base/i18n/translate';
import { LoopRange } from './LoopRange';
import { Playhead } from './Playhead';
import type { LaneProps } from './time/lane';
import { scrub } from './time/scrub';
import { ticksFor } from './time/ticks';

const Ticks = memo(function Ticks({ from, to, scale }: Pick<LaneProps, 'from' | 'to' | 'scale'>): ReactNode {
  return ticksFor(from, to, scale).map(({ time, label }) => (
    <span key={time} className="tick" style={{ left: time * scale }}>
      {label}
    </span>
  ));
});

const ViewSwitch = memo(function ViewSwitch(): ReactNode {
  return (
    <div className="switch" role="group" aria-label={t('Timeline view')}>
      <CommandButton id="showLanes" />
      <CommandButton id="showLayers" />
      <CommandButton id="showCurves" />
    </div>
  );
});

export const Ruler = memo(function Ruler(view: LaneProps): ReactNode {
  return (
    <div className="lane" data-lane="ruler">
      <div className="lane-head">
        <ViewSwitch />
      </div>
      <div className="lane-body" onPointerDown={scrub}>
        <Ticks from={view.from} to={Math.min(view.to, pieceDuration(view.piece))} scale={view.scale} />
        <LoopRange {...view} />
        <Playhead scale={view.scale} />
      </div>
    </div>
  );
});
