import { moveCue, pieceCues, pieceDuration, setParam, updateCue, VOICES } from '@moyun/core';
import { memo, type ReactNode } from 'react';
import { t } from '../../i18n/translate';
import { audition } from '../../score/actions';
import { cueName } from '../../score/names';
import { Clip, ClipRows } from '../Clip';
import type { LaneProps } from '../lane';
import { packRows } from '../packRows';

interface Props {
  readonly id: string;
  readonly label: string;
  readonly muted: boolean;
  readonly start: number;
  readonly duration: number;
  readonly row: number;
  readonly scale: number;
}

const CueClip = memo(function CueClip({ id, muted, ...clip }: Props): ReactNode {
  return (
    <Clip
      {...clip}
      item={{ kind: 'cue', id }}
      tone={muted ? 'sound muted' : 'sound'}
      move={(piece, time) => moveCue(piece, id, Math.max(time, Math.min(clip.start, 0)))}
      trimEnd={(piece, time) =>
        updateCue(piece, id, (cue) => setParam(cue, VOICES[cue.voice].params, 'length', time - cue.start))
      }
      onClick={() => void audition(id)}
    />
  );
});

export function CueLane({ piece, scale }: LaneProps): ReactNode {
  const end = pieceDuration(piece);
  const clips = pieceCues(piece).map((cue) => {
    const { id, muted, start, length } = cue;
    // What rings past the end is not heard.
    return { id, muted, start, label: cueName(cue), duration: start < end ? Math.min(length, end - start) : length };
  });
  const { rows, count } = packRows(clips);
  return (
    <ClipRows
      count={count}
      hint={clips.length ? undefined : t('Beats bring their own sounds. Add more from Sound in the library.')}
    >
      {clips.map((clip, index) => (
        <CueClip key={clip.id} {...clip} row={rows[index]} scale={scale} />
      ))}
    </ClipRows>
  );
}
