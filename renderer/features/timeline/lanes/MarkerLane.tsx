import { memo, type ReactNode } from 'react';
import { t } from '../../../base/i18n/translate';
import { Clip } from '../clips/Clip';
import { ClipRows } from '../clips/ClipRows';
import type { ClipPlace, ClipShape } from '../clips/clipShape';
import type { LaneProps } from '../time/lane';

const ROW_PIXELS = 21;

const MarkerPin = memo(function MarkerPin(clip: ClipShape & ClipPlace): ReactNode {
  const { label: name, start } = clip;
  return <Clip {...clip} caption={name} label={name || t('Marker at {seconds} s', { seconds: start.toFixed(2) })} />;
});

export function MarkerLane(view: LaneProps): ReactNode {
  const shapes = view.piece.markers.map(({ id, time, name = '', kind }): ClipShape => ({
    kind: 'marker',
    id,
    start: time,
    duration: 0,
    label: name,
    tone: kind,
  }));
  return (
    <ClipRows view={view} shapes={shapes.sort((a, b) => a.start - b.start)} Draw={MarkerPin} rowPixels={ROW_PIXELS} />
  );
}
