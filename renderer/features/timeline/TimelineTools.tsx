import { Fragment, memo, type ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import type { CommandId } from '../../base/commands/registry';
import { t } from '../../base/i18n/translate';

const GROUPS: readonly (readonly CommandId[])[] = [
  ['snap', 'ripple'],
  ['mute', 'lock'],
  ['zoomIn', 'zoomOut', 'zoomToFit'],
];

/** They stand in a column, since the panel has width to spare and no height. */
export const TimelineTools = memo(function TimelineTools(): ReactNode {
  return (
    <div className="timeline-tools" role="group" aria-label={t('Timeline tools')}>
      {GROUPS.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <hr />}
          {group.map((id) => (
            <CommandButton key={id} id={id} />
          ))}
        </Fragment>
      ))}
    </div>
  );
});
