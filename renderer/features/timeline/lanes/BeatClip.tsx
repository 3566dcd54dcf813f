import {
  type Beat,
  gestureOf,
  isGroup,
  type ItemOfKind,
  keyTimes,
  type Palette,
  resolveParams,
  seenIn,
} from '@moyun/core';
import { Group, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { currentPiece } from '../../../base/document/documentStore';
import { beatName } from '../../../base/document/names';
import { pigmentColour } from '../../../base/document/pigmentLooks';
import { t } from '../../../base/i18n/translate';
import { selectedIds, useSelection } from '../../../base/selection/selection';
import { useSources } from '../../../base/sources/sources';
import { settleSeconds } from '../../../base/thumbnails/samples';
import { useAudits } from '../../puppets/fitting/audits';
import { BOTH_ENDS, Clip } from '../clips/Clip';
import { type ClipPlace, type ClipShape, rowsDown } from '../clips/clipShape';
import { openCurves } from '../curves/curveEditor';
import { openInLayers } from '../time/layerView';
import { ExitBar } from './ExitBar';
import { WetBar } from './WetBar';

export const NO_BEATS_HINT = t('Drag a gesture here from the library, or click one, to make the first mark.');

export interface BeatShape extends ClipShape {
  readonly beat: Beat;
  /** Seconds from its start to the end of its shot. */
  readonly room: number;
  /** The one whose keys it shows. */
  readonly layout?: string;
  /** For a group: the beats that have no clips of their own, so that this one stands for them. */
  readonly held?: readonly Beat[];
}

/** A group has none, and ink keeps the plain tone of a clip. */
function toneOf(beat: Beat, palette: Palette, layout?: string): Pick<ClipShape, 'tone' | 'colour'> {
  if (isGroup(beat)) return { tone: 'group' };
  const { pigment } = resolveParams({ pigment: gestureOf(beat).params.pigment }, beat, 0, layout);
  const colour = pigment === 'ink' ? undefined : pigmentColour(palette, pigment);
  return { tone: colour ? 'pigment' : pigment === 'water' ? 'water' : 'ink', colour };
}

export function beatShape(
  { kind, id, start, locked, muted, beat, within }: ItemOfKind<'beat'>,
  palette: Palette,
  layout?: string,
): BeatShape {
  const { duration, exit } = beat;
  const room = within.shot.duration - beat.start;
  const leaving = exit.kind === 'stay' ? 0 : duration + exit.after + exit.duration;
  const reach = Math.max(duration, Math.min(leaving, room));
  return {
    kind,
    id,
    start,
    duration,
    locked,
    muted: muted || room <= 0,
    label: beatName(beat),
    ...toneOf(beat, palette, layout),
    reach,
    beat,
    room,
    layout,
  };
}

/** Where each of a group's marks starts, and which of them are selected. */
function HeldStarts({ group, held, scale }: { group: Beat; held: readonly Beat[]; scale: number }): ReactNode {
  const ids = useSelection(({ items }) => selectedIds(items));
  const ticks = (beats: readonly Beat[]): string =>
    beats.map(({ start }) => `M${Math.round((start - group.start) * scale) + 0.5} 0v4`).join('');
  const chosen = held.filter(({ id }) => ids.has(id));
  return (
    <svg className="clip-held" data-has-selection={chosen.length > 0 || undefined} aria-hidden>
      <path d={ticks(held)} />
      <path d={ticks(chosen)} />
    </svg>
  );
}

export const BeatClip = memo(function BeatClip({
  beat,
  room,
  layout,
  held,
  ...clip
}: BeatShape & ClipPlace): ReactNode {
  const { id, start, duration, row, scale, muted, locked } = clip;
  const ids = [beat, ...(held ?? [])].map((each) => each.id);
  const hasProblem = useSources(({ problems }) => problems.some(({ use }) => ids.includes(use?.ownerId ?? '')));
  const hasFlips = useAudits(({ audits }) => ids.some((each) => audits[each]?.flips?.length));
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
      {!muted && <WetBar {...{ id, layout, row, scale }} end={start + duration} room={room - duration} />}
      {!muted && <ExitBar {...{ beat, start, room, row, scale, locked }} />}
      <Clip {...clip} trims={BOTH_ENDS} onDoubleClick={openCurves} onOpen={held && (() => openInLayers(id))}>
        {held && <Group />}
        {(hasProblem || hasFlips) && <TriangleAlert />}
        {held && <HeldStarts group={beat} held={held} scale={scale} />}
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
