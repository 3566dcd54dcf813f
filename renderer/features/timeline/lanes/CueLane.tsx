import { itemsOfKind, pieceDuration, pieceItems } from '@moyun/core';
import { memo, type ReactNode } from 'react';
import { t } from '../../../base/i18n/translate';
import { cueName } from '../../score/names';
import { BOTH_ENDS, Clip } from '../clips/Clip';
import { ClipRows } from '../clips/ClipRows';
import type { ClipPlace, ClipShape } from '../clips/clipShape';
import { openCurves } from '../curves/curveEditor';
import type { LaneProps } from '../time/lane';

const ROW_PIXELS = 19;

const CueClip = memo(function CueClip(clip: ClipShape & ClipPlace): ReactNode {
  return <Clip {...clip} trims={BOTH_ENDS} onDoubleClick={openCurves} />;
});

export function CueLane(view: LaneProps): ReactNode {
  const end = pieceDuration(view.piece);
  const shapes = itemsOfKind(pieceItems(view.piece).values(), 'cue').map((item) => {
    const { kind, id, start, locked, muted, cue } = item;
    // What rings past the end is not heard.
    const duration = start < end ? Math.min(cue.length, end - start) : cue.length;
    return { kind, id, start, duration, locked, muted, label: cueName(item), tone: 'sound' };
  });
  return (
    <ClipRows
      view={view}
      shapes={shapes.sort((a, b) => a.start - b.start)}
      Draw={CueClip}
      rowPixels={ROW_PIXELS}
      hint={t('Beats bring their own sounds. Add more from Sound in the library.')}
    />
  );
}
