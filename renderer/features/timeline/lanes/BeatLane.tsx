import {
  type Beat,
  gestureOf,
  type ItemOfKind,
  itemsOfKind,
  keyTimes,
  pieceItems,
  resolveParams,
  seenIn,
} from '@moyun/core';
import { TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { currentPiece } from '../../../base/document/documentStore';
import { beatName } from '../../../base/document/names';
import { t } from '../../../base/i18n/translate';
import { useSources } from '../../../base/sources/sources';
import { settleSeconds } from '../../../base/thumbnails/samples';
import { useAudits } from '../../puppets/fitting/audits';
import { useLayout } from '../../stage/stageStore';
import { BOTH_ENDS, Clip } from '../clips/Clip';
import { ClipRows } from '../clips/ClipRows';
import { type ClipPlace, type ClipShape, rowsDown } from '../clips/clipShape';
import { openCurves } from '../curves/curveEditor';
import type { LaneProps } from '../time/lane';
import { ExitBar } from './ExitBar';

const ROW_PIXELS = 26;

interface BeatShape extends ClipShape {
  readonly beat: Beat;
  /** Seconds from its start to the end of its shot. */
  readonly room: number;
}

function isVermilion(beat: Beat): boolean {
  const { pigment } = gestureOf(beat).params;
  return resolveParams({ pigment }, beat).pigment === 'accent';
}

function shapeOf({ kind, id, start, locked, muted, beat, within }: ItemOfKind<'beat'>): BeatShape {
  const { duration, exit } = beat;
  const room = within.shot.duration - beat.start;
  const leaving = exit.kind === 'stay' ? 0 : duration + exit.after + exit.duration;
  const reach = Math.max(duration, Math.min(leaving, room));
  const tone = isVermilion(beat) ? 'accent' : 'ink';
  return {
    kind,
    id,
    start,
    duration,
    locked,
    muted: muted || room <= 0,
    label: beatName(beat),
    tone,
    reach,
    beat,
    room,
  };
}

const BeatClip = memo(function BeatClip({ beat, room, ...clip }: BeatShape & ClipPlace): ReactNode {
  const { id, start, duration, row, scale, muted } = clip;
  const hasProblem = useSources(({ problems }) => problems.some(({ use }) => use?.ownerId === id));
  const layout = useLayout();
  const flips = useAudits(({ audits }) => audits[id]?.flips);
  const tail = muted ? 0 : Math.min(settleSeconds(currentPiece(), beat), room - duration);
  return (
    <>
      {tail > 0 && (
        <span
          className="beat-tail"
          style={{ left: (start + duration) * scale, width: tail * scale, top: rowsDown(row) }}
        />
      )}
      {!muted && <ExitBar {...{ beat, start, room, row, scale }} />}
      <Clip {...clip} trims={BOTH_ENDS} onDoubleClick={openCurves}>
        {(hasProblem || Boolean(flips?.length)) && <TriangleAlert />}
        {flips?.map(([from, to]) => (
          <span
            key={from}
            className="clip-flips"
            title={t('Triangles are flipped here')}
            style={{ left: from * scale, width: (to - from) * scale }}
          />
        ))}
        {keyTimes(seenIn(beat, layout)).map((time) => (
          <span key={time} className="clip-key" style={{ left: time * scale }} />
        ))}
      </Clip>
    </>
  );
});

export function BeatLane(view: LaneProps): ReactNode {
  const shapes = itemsOfKind(pieceItems(view.piece).values(), 'beat').map(shapeOf);
  return (
    <ClipRows
      view={view}
      shapes={shapes.sort((a, b) => a.start - b.start)}
      Draw={BeatClip}
      rowPixels={ROW_PIXELS}
      hint={t('Drag a gesture here from the library, or click one, to make the first mark.')}
    />
  );
}
