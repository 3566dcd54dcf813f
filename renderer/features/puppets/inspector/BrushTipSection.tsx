import { MOST_HARDNESS } from '@moyun/core/puppet';
import type { ReactNode } from 'react';
import { Section } from '../../../base/controls/Section';
import { showNumber } from '../../../base/controls/units';
import { t } from '../../../base/i18n/translate';
import { Row } from '../../../base/rows/Row';
import { usePuppetEditor } from '../editor/editorStore';

const MODES = [
  { mode: 'paint', label: 'Paint' },
  { mode: 'erase', label: 'Erase' },
  { mode: 'pin', label: 'Pin root' },
] as const;

const SHARE = { max: 1, step: 0.01, unit: 'share' } as const;
const SLIDERS = [
  { name: 'weight', label: 'Brush weight', help: 'How strongly its middle follows the brush.', min: 0.05, ...SHARE },
  { name: 'size', label: 'Size', help: "Against the drawing's longer side.", min: 0.02, ...SHARE },
  {
    name: 'hardness',
    label: 'Hardness',
    help: 'How much of the radius is flat.',
    min: 0,
    ...SHARE,
    max: MOST_HARDNESS,
  },
  { name: 'roundness', label: 'Roundness', help: 'Its shorter side against its longer.', min: 0.1, ...SHARE },
  { name: 'turn', label: 'Angle', help: 'Of its longer side.', min: -90, max: 90, step: 1, unit: 'degrees' },
] as const;

/** The ellipse that the next weights are painted with. */
export function BrushTipSection(): ReactNode {
  const { brushTip, brushMode } = usePuppetEditor();
  return (
    <Section label={t('Painting weights')} className="section nib">
      <div className="switch" role="group" aria-label={t('Painting weights')}>
        {MODES.map(({ mode, label }) => (
          <button
            key={mode}
            className="button"
            aria-pressed={mode === brushMode}
            onClick={() => usePuppetEditor.setState({ brushMode: mode })}
          >
            {t(label)}
          </button>
        ))}
      </div>
      {SLIDERS.map(({ name, label, help, unit, ...range }) => (
        <Row key={name} label={t(label)} help={t(help)}>
          <input
            type="range"
            className="slider"
            aria-label={t(label)}
            {...range}
            value={brushTip[name]}
            onChange={({ target }) =>
              usePuppetEditor.setState({ brushTip: { ...brushTip, [name]: target.valueAsNumber } })
            }
          />
          <span className="readout">{showNumber(brushTip[name], unit)}</span>
        </Row>
      ))}
    </Section>
  );
}
