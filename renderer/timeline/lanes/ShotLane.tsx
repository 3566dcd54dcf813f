import { placeShots, type Shot, updateShot } from '@moyun/core';
import { memo, type ReactNode, useMemo } from 'react';
import { shotName } from '../../document/names';
import { bestMoment } from '../../playback/bestMoment';
import { transport } from '../../playback/transport';
import { shotSample, useBlankPiece } from '../../thumbnails/samples';
import { Thumbnail } from '../../thumbnails/Thumbnail';
import { Clip } from '../Clip';
import type { LaneProps } from '../lane';

/** Dragging stops here, where the shot can still be taken hold of. */
const SHORTEST_DRAGGED_SECONDS = 0.2;

const ShotClip = memo(function ShotClip(props: { shot: Shot; index: number; start: number; scale: number }): ReactNode {
  const { shot, index, start, scale } = props;
  const blank = useBlankPiece();
  const sample = useMemo(() => shotSample(blank, shot), [blank, shot]);
  const { kind, duration: transition } = shot.transition;
  return (
    <>
      <Clip
        item={{ kind: 'shot', id: shot.id }}
        label={shotName(props)}
        tone="shot"
        start={start}
        duration={shot.duration}
        scale={scale}
        onClick={() => transport.reveal(start, start + shot.duration, start + bestMoment(shot))}
        trimEnd={(piece, time) =>
          updateShot(piece, shot.id, { duration: Math.max(SHORTEST_DRAGGED_SECONDS, time - start) })
        }
      >
        <Thumbnail sample={sample} />
      </Clip>
      {index > 0 && kind !== 'cut' && (
        <span className="transition" style={{ left: (start - transition / 2) * scale, width: transition * scale }} />
      )}
    </>
  );
});

export function ShotLane({ piece, scale }: LaneProps): ReactNode {
  return (
    <div className="shot-row">
      {placeShots(piece).map((placed) => (
        <ShotClip key={placed.shot.id} {...placed} scale={scale} />
      ))}
    </div>
  );
}
