import { BRUSH_TOOL, LIMITS, MARK_PARAMS, shotAt, updateBeat } from '@moyun/core';
import type { ReactNode } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { NumberField } from '../../../base/controls/NumberField';
import { PigmentField } from '../../../base/controls/PigmentField';
import { optionsOf, Select } from '../../../base/controls/Select';
import { useDocument, usePiece } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { transport, useTransport } from '../../../base/playback/transport';
import { useSelection } from '../../../base/selection/selection';
import { brushPigment, useStage } from '../stageStore';
import { currentDrawing } from './sitting';

const SLIDERS = {
  width: { min: 0.08, max: 1.6, step: 0.02 },
  wetness: { min: 0, max: 1, step: 0.05 },
  dilution: { min: 0, max: 0.9, step: 0.05 },
};

function setBrush(changes: object): void {
  useStage.setState(({ brush }) => ({ brush: { ...brush, ...changes } }));
}

function Slider({ name, label }: { name: keyof typeof SLIDERS; label: string }): ReactNode {
  const value = useStage(({ brush }) => brush[name]);
  return (
    <label title={label}>
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        {...SLIDERS[name]}
        value={value}
        onChange={({ target }) => setBrush({ [name]: target.valueAsNumber })}
        // A drag leaves the keys to the stage.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </label>
  );
}

/** How long the drawing in hand takes to appear, and the way to start another. */
function DrawingOptions(): ReactNode {
  const piece = usePiece();
  useSelection();
  useTransport();
  const beat = currentDrawing()?.beat;
  if (!beat) return null;
  const room = shotAt(piece, transport.time).shot.duration - beat.start - 1 / piece.fps;
  return (
    <div className="drawing-options">
      <span aria-hidden>{t('Appears in')}</span>
      <NumberField
        label={t('Appears in')}
        value={beat.duration}
        range={{ min: 10 * LIMITS.minSeconds, max: Math.max(room, beat.duration), unit: 'seconds' }}
        change={(duration) => (before) => updateBeat(before, beat.id, { duration })}
      />
      <CommandButton id="newDrawing" />
    </div>
  );
}

/** The brush that the next stroke is painted with, and the drawing that it joins. */
export function BrushOptions(): ReactNode {
  const brush = useStage((state) => state.brush);
  const pigment = useDocument(({ piece }) => brushPigment(piece));
  return (
    <div className="stage-toolbar brush-options" role="group" aria-label={t('Brush options')}>
      <Select
        label={t('Kind of brush')}
        value={brush.brush}
        options={optionsOf(BRUSH_TOOL.kinds)}
        onPick={(kind) => setBrush({ brush: kind })}
      />
      <Slider name="width" label={t('Width')} />
      <Slider name="wetness" label={t('Wetness')} />
      <Slider name="dilution" label={t('Dilution')} />
      <PigmentField
        label={t('Pigment of the brush')}
        value={pigment}
        options={MARK_PARAMS.pigment.options}
        onPick={(name) => setBrush({ pigment: name })}
      />
      <DrawingOptions />
    </div>
  );
}
