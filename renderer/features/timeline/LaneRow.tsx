import { memo, type ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { t } from '../../base/i18n/translate';
import type { Lane, LaneProps } from './time/lane';
import { pressLanes } from './time/marquee';

const LaneTitle = memo(function LaneTitle({ lane: { label, commands } }: { lane: Lane }): ReactNode {
  return (
    <div className="lane-title">
      <span>{t(label)}</span>
      {commands?.map((command) => (
        <CommandButton key={command} id={command} />
      ))}
    </div>
  );
});

export const LaneRow = memo(function LaneRow({ lane, ...view }: LaneProps & { lane: Lane }): ReactNode {
  const { id, label, Head, Body } = lane;
  return (
    <div className="lane" data-lane={id} role="group" aria-label={t(label)}>
      <div className="lane-head">
        <LaneTitle lane={lane} />
        {Head && <Head {...view} />}
      </div>
      <div className="lane-body" onPointerDown={pressLanes}>
        <Body {...view} />
      </div>
    </div>
  );
});
