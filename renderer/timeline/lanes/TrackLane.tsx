import { moveTrack, pieceDuration, type Track, trackSeconds, trimTrack } from '@moyun/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSources } from '../../document/sources';
import { trackName } from '../../score/names';
import { useWaveform } from '../../score/useWaveform';
import { Clip, ClipRows } from '../Clip';
import type { LaneProps } from '../lane';
import { WaveformBars } from '../WaveformBars';

/** How long a track is drawn where it cannot be heard, so that it can still be taken hold of. */
const UNHEARD_SECONDS = 4;

function TrackClip({ track, row, piece, scale, from, to }: LaneProps & { track: Track; row: number }): ReactNode {
  const { id, start, trim, fadeIn, fadeOut } = track;
  const waveform = useWaveform(track.source);
  const hasProblem = useSources(({ problems }) => problems.some(({ use }) => use?.ownerId === id));
  const seconds = waveform ? trackSeconds(track, waveform.seconds) : 0;
  const shown = Math.max(0, Math.min(seconds, pieceDuration(piece) - start)) || UNHEARD_SECONDS;
  return (
    <Clip
      item={{ kind: 'track', id }}
      label={trackName(track)}
      tone={`sound track ${track.muted ? 'muted' : ''}`}
      start={start}
      duration={shown}
      scale={scale}
      row={row}
      move={(base, time) => moveTrack(base, id, time)}
      trimStart={waveform && ((base, time) => trimTrack(base, id, 'start', time, waveform.seconds))}
      trimEnd={waveform && ((base, time) => trimTrack(base, id, 'end', time, waveform.seconds))}
    >
      {hasProblem && <TriangleAlert />}
      {waveform && (
        <>
          <WaveformBars
            waveform={waveform}
            scale={scale}
            offset={trim}
            from={Math.max(0, from - start)}
            to={Math.min(shown, to - start)}
          />
          <span className="fade" style={{ left: 0, width: fadeIn * scale }} />
          <span className="fade out" style={{ left: (seconds - fadeOut) * scale, width: fadeOut * scale }} />
        </>
      )}
    </Clip>
  );
}

export function TrackLane(view: LaneProps): ReactNode {
  const { tracks } = view.piece;
  return (
    <ClipRows count={tracks.length}>
      {tracks.map((track, row) => (
        <TrackClip key={track.id} {...view} track={track} row={row} />
      ))}
    </ClipRows>
  );
}
