import { type CSSProperties, memo, type ReactNode } from 'react';
import { t } from '../../../base/i18n/translate';
import { useIsSelected } from '../../../base/selection/selection';
import { BeatClip, type BeatShape } from '../lanes/BeatClip';
import { pressLanes } from '../time/marquee';
import { type HeadProps, LayerHead, matteNotes } from './LayerHead';
import type { LayerRow } from './layerRows';
import type { Stay } from './stay';

interface Props {
  readonly row: LayerRow;
  readonly head: HeadProps;
  readonly clip: BeatShape;
  readonly stay?: Stay;
  readonly top: number;
  readonly scale: number;
  readonly isTabStop: boolean;
  /** Its part in a drag of rows. */
  readonly dragged?: 'moved' | 'into';
  /** Its lines of keys. */
  readonly children?: ReactNode;
}

const StayBar = memo(function StayBar({ from, leaves, to, scale }: Stay & { scale: number }): ReactNode {
  const style = { left: from * scale, width: (to - from) * scale, '--leaving': `${(to - leaves) * scale}px` };
  return <span className="layer-stay" style={style as CSSProperties} />;
});

/** A row of the list, which handles its presses and keys. */
export function Layer({ row, head, clip, stay, top, scale, isTabStop, dragged, children }: Props): ReactNode {
  const isSelected = useIsSelected({ kind: 'beat', id: head.id });
  const { has, is } = matteNotes(head);
  const notes = [row.run > 1 && t('Continued'), head.muted && t('Muted'), head.locked && t('Locked'), is, has];
  return (
    <div
      className="layer"
      role="treeitem"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={head.label}
      aria-description={notes.filter(Boolean).join(', ') || undefined}
      aria-level={row.depth + 1}
      aria-posinset={row.place}
      aria-setsize={row.peers.length}
      aria-expanded={row.isOpen}
      aria-selected={isSelected}
      data-row={row.key}
      data-muted={head.muted}
      data-dragged={dragged}
      style={{ top, '--depth': row.depth } as CSSProperties}
    >
      <div className="layer-line">
        <div className="lane-head layer-head">
          <LayerHead {...head} />
        </div>
        <div className="lane-body" onPointerDown={pressLanes}>
          {stay && <StayBar {...stay} scale={scale} />}
          <BeatClip {...clip} row={0} scale={scale} sparePixels={0} isTabStop={false} />
        </div>
      </div>
      {children}
    </div>
  );
}
