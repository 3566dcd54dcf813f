import { type Edge, placeShots, type Shot } from '@moyun/core';
import { memo, type ReactNode, useMemo } from 'react';
import { useDocument } from '../../../base/document/documentStore';
import { shotName } from '../../../base/document/names';
import { useBlankPiece } from '../../../base/thumbnails/blankPiece';
import { shotSample } from '../../../base/thumbnails/samples';
import { Thumbnail } from '../../../base/thumbnails/Thumbnail';
import { Clip } from '../clips/Clip';
import { ClipRows } from '../clips/ClipRows';
import type { ClipPlace, ClipShape } from '../clips/clipShape';
import type { LaneProps } from '../time/lane';

const ROW_PIXELS = 39;
/** A shorter shot has no room for a picture beside its name. */
const PICTURED_PIXELS = 96;
const END_ONLY: readonly Edge[] = ['end'];

interface ShotShape extends ClipShape {
  readonly shot: Shot;
}

/** No picture is painted during a drag, so it keeps to the shot as that was before. */
function ShotPicture({ shot: shown }: { shot: Shot }): ReactNode {
  const blank = useBlankPiece();
  const shot = useDocument(({ base }) => base?.shots.find(({ id }) => id === shown.id) ?? shown);
  return <Thumbnail sample={useMemo(() => shotSample(blank, shot), [blank, shot])} />;
}

const ShotClip = memo(function ShotClip({ shot, ...clip }: ShotShape & ClipPlace): ReactNode {
  const { start, duration, scale } = clip;
  const { kind, duration: transition } = shot.transition;
  return (
    <>
      <Clip {...clip} trims={END_ONLY}>
        {duration * scale >= PICTURED_PIXELS && <ShotPicture shot={shot} />}
      </Clip>
      {start > 0 && kind !== 'cut' && (
        <span
          className="shot-transition"
          style={{ left: (start - transition / 2) * scale, width: transition * scale }}
        />
      )}
    </>
  );
});

export function ShotLane(view: LaneProps): ReactNode {
  const shapes = placeShots(view.piece).map(({ shot, index, start }): ShotShape => {
    return {
      kind: 'shot',
      id: shot.id,
      start,
      duration: shot.duration,
      label: shotName({ shot, index }),
      tone: 'shot',
      shot,
    };
  });
  return <ClipRows view={view} shapes={shapes} Draw={ShotClip} rowPixels={ROW_PIXELS} />;
}
