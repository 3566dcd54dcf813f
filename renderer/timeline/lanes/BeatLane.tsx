import { type Beat, findGesture, moveBeat, placeShots, resolveParams, trimBeat } from '@moyun/core';
import { TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { currentPiece } from '../../document/documentStore';
import { beatName } from '../../document/names';
import { useSources } from '../../document/sources';
import { t } from '../../i18n/translate';
import { transport } from '../../playback/transport';
import { settleSeconds } from '../../thumbnails/samples';
import { Clip, ClipRows, rowsDown } from '../Clip';
import type { LaneProps } from '../lane';
import { packRows } from '../packRows';

interface Props {
  readonly beat: Beat;
  readonly start: number;
  readonly shotEnd: number;
  readonly row: number;
  readonly scale: number;
}

const BeatClip = memo(function BeatClip({ beat, start, shotEnd, row, scale }: Props): ReactNode {
  const { id, duration } = beat;
  const gesture = findGesture(beat.gesture);
  const hasProblem = useSources(({ problems }) => problems.some(({ use }) => use?.ownerId === id)) || !gesture;
  const isAccent = gesture && resolveParams(gesture.params, beat).pigment === 'accent';
  const tail = Math.min(settleSeconds(currentPiece(), beat), shotEnd - start - duration);
  return (
    <>
      {tail > 0 && (
        <span className="tail" style={{ left: (start + duration) * scale, width: tail * scale, top: rowsDown(row) }} />
      )}
      <Clip
        item={{ kind: 'beat', id }}
        label={beatName(beat)}
        tone={`${isAccent ? 'accent' : 'ink'} ${start >= shotEnd ? 'muted' : ''}`}
        start={start}
        duration={duration}
        scale={scale}
        row={row}
        onClick={() => transport.reveal(start, shotEnd, start + duration)}
        move={(piece, time) => moveBeat(piece, id, time)}
        trimStart={(piece, time) => trimBeat(piece, id, 'start', time)}
        trimEnd={(piece, time) => trimBeat(piece, id, 'end', time)}
      >
        {hasProblem && <TriangleAlert />}
      </Clip>
    </>
  );
});

export function BeatLane({ piece, scale }: LaneProps): ReactNode {
  const beats = placeShots(piece).flatMap(({ shot, start }) =>
    shot.beats.map((beat) => ({
      beat,
      start: start + beat.start,
      duration: beat.duration,
      shotEnd: start + shot.duration,
    })),
  );
  const { rows, count } = packRows(beats);
  return (
    <ClipRows
      count={count}
      hint={beats.length ? undefined : t('Click a gesture in the library to make the first mark.')}
    >
      {beats.map(({ beat, start, shotEnd }, index) => (
        <BeatClip key={beat.id} beat={beat} start={start} shotEnd={shotEnd} row={rows[index]} scale={scale} />
      ))}
    </ClipRows>
  );
}
