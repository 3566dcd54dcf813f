import { type Piece, placeShots } from '@moyun/core';
import { framesOf, includeLayout, missingLayouts, type NamedFrame, shapeOf } from '@moyun/core/delivery';
import { Check, Plus, SquarePen } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { IconButton } from '../../base/controls/IconButton';
import { edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { bestMoment } from '../../base/playback/bestMoment';
import { Thumbnail } from '../../base/thumbnails/Thumbnail';
import { showWorkspace } from '../../base/workspace/workspace';
import { withLayout } from '../stage/addLayout';
import { showLayout } from '../stage/stageStore';
import { useCurrentSet } from './deliveryStore';
import { changingSets } from './sets';

const aspectOf = ({ width, height }: NamedFrame): number => width / height;
const shaped = (frame: NamedFrame): CSSProperties => ({ '--aspect': aspectOf(frame) }) as CSSProperties;

function FrameTile({ piece, frame }: { piece: Piece; frame: NamedFrame }): ReactNode {
  const { layout, width, height } = frame;
  const { index, delivery } = useCurrentSet();
  const isIncluded = delivery.layouts.includes(layout);
  const name = layout ?? t('Main frame');
  const sample = useMemo(
    () => ({ piece, time: bestMoment(placeShots(piece)[0].shot), layout: layout ?? undefined }),
    [piece, layout],
  );
  const arrange = (): void => {
    showLayout(layout ?? undefined);
    showWorkspace('stage');
  };
  return (
    <li style={shaped(frame)}>
      <button
        className="frame-tile"
        role="checkbox"
        aria-checked={isIncluded}
        aria-label={name}
        onClick={() => edit(changingSets((base) => includeLayout(base, index, layout, !isIncluded)))}
      >
        <Thumbnail sample={sample} />
        <Check />
      </button>
      <div className="frame-caption">
        <span title={name}>{name}</span>
        <IconButton icon={SquarePen} label={t('Show {name} on the stage', { name })} onClick={arrange} />
        <small>{`${width} × ${height}`}</small>
      </div>
    </li>
  );
}

/** The piece in each of its frames, to be taken into the set or left out, and the usual frames that it lacks. */
export function FrameTiles(): ReactNode {
  // A change to the sets alone paints nothing again.
  const piece = useDocument(useShallow((state): Piece => ({ ...state.piece, deliveries: undefined })));
  const { index } = useCurrentSet();
  const [frames, missing] = [framesOf(piece), missingLayouts(piece)];
  const all = [...frames, ...missing];
  const room = { '--aspects': all.reduce((sum, frame) => sum + aspectOf(frame), 0), '--count': all.length };
  return (
    <section className="frame-tiles" aria-label={t('Layouts')}>
      <h3>{t('Layouts')}</h3>
      <ul style={room as CSSProperties}>
        {frames.map((frame) => (
          <FrameTile key={JSON.stringify(frame.layout)} piece={piece} frame={frame} />
        ))}
        {missing.map((frame) => (
          <li key={frame.layout} style={shaped(frame)}>
            <button
              className="frame-tile frame-missing"
              aria-label={t('Add a {shape} layout', { shape: shapeOf(frame)! })}
              title={t('Add a {shape} layout', { shape: shapeOf(frame)! })}
              onClick={() =>
                edit(changingSets((base) => includeLayout(withLayout(base, frame), index, frame.layout, true)))
              }
            >
              <Plus />
              {shapeOf(frame)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
