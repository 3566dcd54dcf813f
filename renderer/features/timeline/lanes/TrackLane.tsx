import { pieceDuration, type Track, trackSeconds } from '@moyun/core';
import type { Waveform } from '@moyun/core/sound';
import { TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useWaveforms } from '../../../base/mix/waveforms';
import { useSources } from '../../../base/sources/sources';
import { trackName } from '../../score/names';
import { BOTH_ENDS, Clip } from '../clips/Clip';
import { ClipRows } from '../clips/ClipRows';
import type { ClipPlace, ClipShape } from '../clips/clipShape';
import { WaveformBars } from '../clips/WaveformBars';
import type { LaneProps } from '../time/lane';

const ROW_PIXELS = 30;
/** How long a track is drawn where it cannot be heard, so that it can still be taken hold of. */
const UNHEARD_SECONDS = 4;

interface TrackShape extends ClipShape, Pick<LaneProps, 'from' | 'to'> {
  readonly track: Track;
  readonly waveform?: Waveform;
}

const TrackClip = memo(function TrackClip({ track, waveform, from, to, ...clip }: TrackShape & ClipPlace): ReactNode {
  const { id, start, duration, scale } = clip;
  const { trim, fadeIn, fadeOut } = track;
  const hasProblem = useSources(({ problems }) => problems.some(({ use }) => use?.ownerId === id));
  return (
    <Clip {...clip} trims={waveform && BOTH_ENDS}>
      {hasProblem && <TriangleAlert />}
      {waveform && (
        <>
          <WaveformBars
            waveform={waveform}
            scale={scale}
            offset={trim}
            from={Math.max(0, from - start)}
            to={Math.min(duration, to - start)}
          />
          <span className="track-fade" style={{ left: 0, width: fadeIn * scale }} />
          <span
            className="track-fade"
            data-out
            style={{ left: (trackSeconds(track, waveform.seconds) - fadeOut) * scale, width: fadeOut * scale }}
          />
        </>
      )}
    </Clip>
  );
});

export function TrackLane(view: LaneProps): ReactNode {
  const { piece, from, to } = view;
  const { waveforms } = useWaveforms();
  const shapes = piece.tracks.map((track): TrackShape => {
    const { id, start, source, locked, muted } = track;
    const waveform = waveforms.get(source);
    const seconds = waveform ? trackSeconds(track, waveform.seconds) : 0;
    const duration = Math.max(0, Math.min(seconds, pieceDuration(piece) - start)) || UNHEARD_SECONDS;
    const label = trackName(track);
    return { kind: 'track', id, start, duration, locked, muted, label, tone: 'sound', track, waveform, from, to };
  });
  return (
    <ClipRows view={view} shapes={shapes.sort((a, b) => a.start - b.start)} Draw={TrackClip} rowPixels={ROW_PIXELS} />
  );
}
