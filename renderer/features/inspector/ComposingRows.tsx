import { isGroup, MOTION_PARAMS, REPEAT_PARAMS, TRANSFORM_PARAMS } from '@moyun/core';
import type { ReactNode } from 'react';
import { t } from '../../base/i18n/translate';
import { type BeatParamsProps, FoldedParams, usePeers } from './beatRows';
import { FollowRows } from './FollowRows';
import { MatteRows } from './MatteRows';

/** The sections that most beats never use. Each stays folded until it holds something. */
export function ComposingRows(props: BeatParamsProps): ReactNode {
  const areGroups = usePeers(props.ids).every(isGroup);
  return (
    <>
      {areGroups && <FoldedParams {...props} label={t('Repeat')} specs={REPEAT_PARAMS} />}
      <FoldedParams {...props} label={t('Transform')} specs={TRANSFORM_PARAMS} />
      <FoldedParams {...props} label={t('Motion')} specs={MOTION_PARAMS} />
      <FollowRows {...props} />
      <MatteRows {...props} />
    </>
  );
}
