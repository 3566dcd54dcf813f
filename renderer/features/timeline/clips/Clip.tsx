import { darkenedTo, type Edge } from '@moyun/core';
import { Lock } from 'lucide-react';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { keysOf } from '../../../base/commands/keys';
import { t } from '../../../base/i18n/translate';
import { select, selectedIds, toggleSelected, useIsSelected } from '../../../base/selection/selection';
import { showSelectionMenu } from '../../../base/selection/selectionMenu';
import { type ClipPlace, type ClipShape, rowsDown } from './clipShape';
import { chooseClip, pressClip, pressEdge } from './pressClip';

/** A clip narrower than this has no room for its label or its edges. */
const NARROW_PIXELS = 26;
/** A clip's colour is darkened to this luminance, so that its label can be read. Its edge shows the colour as it is. */
const LIGHTEST_GROUND = 0.08;

interface Props extends ClipShape, ClipPlace {
  /** The ends that can be dragged. */
  readonly trims?: readonly Edge[];
  /** What is written beside a narrow clip, if not its label. */
  readonly caption?: string;
  readonly children?: ReactNode;
  /** For a clip that holds others: on a double click, or on Enter once it is selected. */
  onOpen?(): void;
  onDoubleClick?(): void;
}

export const BOTH_ENDS: readonly Edge[] = ['start', 'end'];

/** A span on a lane, which can be selected, moved and trimmed. */
export function Clip(props: Props): ReactNode {
  const { kind, id, label, tone, colour, start, duration, locked, muted, row, scale, isTabStop, trims = [] } = props;
  const item = { kind, id };
  const isSelected = useIsSelected(item);

  const handleKey = (event: KeyboardEvent): void => {
    const keys = keysOf(event.nativeEvent);
    // The keys that move and trim act on the selection, which must be what has the focus.
    if (event.altKey && event.key.startsWith('Arrow') && !selectedIds().has(id)) select(item);
    if (keys === 'Shift+Enter') toggleSelected(item);
    else if (keys !== 'Enter') return;
    else if (isSelected && props.onOpen) props.onOpen();
    else chooseClip(item);
    event.preventDefault();
  };

  const isNarrow = duration * scale < NARROW_PIXELS;
  const states = [muted && t('Muted'), locked && t('Locked')].filter(Boolean);
  const colours = colour && { '--pigment': colour, '--ground': darkenedTo(colour, LIGHTEST_GROUND) };
  const besideLabel = isNarrow && props.sparePixels >= 1.5 * NARROW_PIXELS && (props.caption ?? label);
  return (
    <>
      <div
        className="clip"
        data-kind={kind}
        data-tone={tone}
        role="button"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={label}
        aria-description={states.join(', ') || undefined}
        aria-pressed={isSelected}
        data-id={id}
        data-muted={muted || undefined}
        data-locked={locked || undefined}
        title={[label, ...states].join(' · ')}
        style={{ left: start * scale, width: duration * scale, top: rowsDown(row), ...colours } as CSSProperties}
        onPointerDown={(event) => pressClip(event, item, duration)}
        onDoubleClick={props.onOpen ?? props.onDoubleClick}
        onContextMenu={(event) => showSelectionMenu(event, item)}
        onKeyDown={handleKey}
      >
        {locked && <Lock />}
        {props.children}
        {!isNarrow && <span className="clip-label">{label}</span>}
        {!isNarrow &&
          !locked &&
          trims.map((edge) => (
            <span
              key={edge}
              className="clip-edge"
              data-edge={edge}
              onPointerDown={(event) => pressEdge(event, item, edge, edge === 'end' ? start + duration : start)}
            />
          ))}
      </div>
      {besideLabel && (
        <span
          className="clip-caption"
          style={{ left: (start + duration) * scale, top: rowsDown(row), maxWidth: props.sparePixels }}
        >
          {besideLabel}
        </span>
      )}
    </>
  );
}
