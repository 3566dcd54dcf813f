import type { ReactNode } from 'react';
import { ChoiceField } from '../../../base/controls/ChoiceField';
import { t } from '../../../base/i18n/translate';
import { transport } from '../../../base/playback/transport';
import type { LaneProps } from '../time/lane';
import { chooseKeys, useCurrentCurves } from './curveEditor';

/** The names of the selection's curves. The one that is pressed comes to the front of the graph. */
export function ChannelList({ piece }: LaneProps): ReactNode {
  const curves = useCurrentCurves(piece);
  if (!curves) return null;
  const { channels, unkeyed, locked } = curves.subject;
  return (
    <div className="channel-list">
      {channels.map((channel) => (
        <button
          key={channel.id}
          title={channel.label}
          data-overridden={channel.isOverridden || undefined}
          aria-pressed={channel === curves.front}
          onClick={() => chooseKeys({}, channel.id)}
        >
          {channel.label}
        </button>
      ))}
      {unkeyed.length > 0 && !locked && (
        <ChoiceField
          label={t('Add a curve')}
          value=""
          options={[['', t('Add a curve')], ...unkeyed.map(({ id, label }) => [id, label] as const)]}
          change={(chosen) => unkeyed.find(({ id }) => id === chosen)?.keyAt(transport.time) ?? ((same) => same)}
        />
      )}
    </div>
  );
}
