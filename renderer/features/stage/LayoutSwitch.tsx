import { framesOf, missingLayouts, type NamedFrame, shapeOf } from '@moyun/core/delivery';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Select } from '../../base/controls/Select';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { addLayout } from './addLayout';
import { showLayout, useLayout } from './stageStore';

const MAX_BUTTONS = 4;

const nameOf = ({ layout }: NamedFrame): string => layout ?? t('Main frame');

/** The piece's frames by their shapes, and then the usual ones that it lacks, which a press adds. */
export function LayoutSwitch(): ReactNode {
  const piece = useDocument(useShallow(({ piece: { width, height, layouts } }) => ({ width, height, layouts })));
  const shown = useLayout() ?? null;
  const frames = framesOf(piece);
  const shapes = frames.map(shapeOf);
  if (frames.length > MAX_BUTTONS) {
    const options = frames.map((frame) => [frame.layout ?? '', nameOf(frame)] as const);
    return (
      <Select
        label={t('Layout on the stage')}
        value={shown ?? ''}
        options={options}
        onPick={(name) => showLayout(name || undefined)}
      />
    );
  }
  const buttons = frames.map((frame, index) => (
    <button
      key={JSON.stringify(frame.layout)}
      className="button"
      title={`${nameOf(frame)} · ${frame.width} × ${frame.height}`}
      aria-pressed={frame.layout === shown}
      onClick={() => showLayout(frame.layout ?? undefined)}
    >
      {(shapes.indexOf(shapes[index]) === index && shapes[index]) || nameOf(frame)}
    </button>
  ));
  const offers = missingLayouts(piece).map((frame) => (
    <button
      key={JSON.stringify(frame.layout)}
      className="button"
      title={t('Add a {shape} layout', { shape: shapeOf(frame)! })}
      data-missing
      onClick={() => addLayout(frame)}
    >
      {shapeOf(frame)}
    </button>
  ));
  return (
    <span className="layout-switch" role="group" aria-label={t('Layout on the stage')}>
      {[...buttons, ...offers].slice(0, MAX_BUTTONS)}
    </span>
  );
}
