import type { ReactNode } from 'react';
import { optionsOf, Select } from '../../../base/controls/Select';
import { useDocument } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { useStage } from '../stageStore';
import { BRUSH_TOOL } from './painting';

const WIDTHS = { min: 0.08, max: 1.6, step: 0.02 };

/** The brush that the next stroke is painted with. */
export function BrushOptions(): ReactNode {
  const brush = useStage((state) => state.brush);
  const accent = useDocument(({ piece }) => piece.palette.accent);
  const set = (changes: Partial<typeof brush>): void => useStage.setState({ brush: { ...brush, ...changes } });
  const isAccent = brush.pigment === 'accent';
  return (
    <div className="brush-options" role="group" aria-label={t('Brush options')}>
      <Select
        label={t('Kind of brush')}
        value={brush.brush}
        options={optionsOf(BRUSH_TOOL.kinds)}
        onPick={(kind) => set({ brush: kind })}
      />
      <input
        type="range"
        aria-label={t('Brush width')}
        title={t('Brush width')}
        {...WIDTHS}
        value={brush.width}
        onChange={({ target }) => set({ width: target.valueAsNumber })}
        // A drag leaves the keys to the stage.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <button
        className="icon-button"
        aria-label={t('Paint in the accent colour')}
        title={t('Paint in the accent colour')}
        aria-pressed={isAccent}
        onClick={() => set({ pigment: isAccent ? 'ink' : 'accent' })}
      >
        <span className="pigment" style={{ borderColor: accent, background: isAccent ? accent : undefined }} />
      </button>
    </div>
  );
}
