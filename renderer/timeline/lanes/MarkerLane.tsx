import { type Marker, updateMarker } from '@moyun/core';
import { memo, type ReactNode } from 'react';
import { t } from '../../i18n/translate';
import { transport } from '../../playback/transport';
import { Clip, ClipRows } from '../Clip';
import type { LaneProps } from '../lane';

/** Markers closer than this are drawn as one until the timeline is zoomed in. */
const MIN_GAP_PIXELS = 5;

const MarkerPin = memo(function MarkerPin({ marker, scale }: { marker: Marker; scale: number }): ReactNode {
  const { id, time, name, kind } = marker;
  return (
    <>
      <Clip
        item={{ kind: 'marker', id }}
        label={name || t('Marker at {seconds} s', { seconds: time.toFixed(2) })}
        tone={`marker ${kind}`}
        start={time}
        duration={0}
        scale={scale}
        move={(piece, wanted) => updateMarker(piece, id, { time: wanted })}
        onClick={() => transport.seek(time)}
      />
      {name && (
        <span className="marker-name" style={{ left: time * scale }}>
          {name}
        </span>
      )}
    </>
  );
});

export function MarkerLane({ piece, scale, from, to }: LaneProps): ReactNode {
  const shown: Marker[] = [];
  for (const marker of piece.markers.filter(({ time }) => time >= from && time <= to).sort((a, b) => a.time - b.time)) {
    const gap = (marker.time - (shown.at(-1)?.time ?? -Infinity)) * scale;
    if (gap >= MIN_GAP_PIXELS || marker.kind === 'tapped') shown.push(marker);
  }
  return (
    <ClipRows count={1}>
      {shown.map((marker) => (
        <MarkerPin key={marker.id} marker={marker} scale={scale} />
      ))}
    </ClipRows>
  );
}
