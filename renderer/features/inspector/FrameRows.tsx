import { LIMITS } from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import type { NumberRange } from '../../base/controls/NumberField';
import type { Size } from '../../base/controls/useSize';
import type { Edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { NumberRow } from '../../base/rows/commonRows';
import { Row } from '../../base/rows/Row';

const FORMATS: Record<string, Size> = {
  'Wide 16:9': { width: 1920, height: 1080 },
  'Wide 16:9, 4K': { width: 3840, height: 2160 },
  'Tall 9:16': { width: 1080, height: 1920 },
  'Portrait 4:5': { width: 1080, height: 1350 },
  'Square 1:1': { width: 1080, height: 1080 },
};
const SIDE: NumberRange = { min: LIMITS.minPixelsPerSide, max: LIMITS.pixelsPerSide, usual: [0, 3840], unit: 'pixels' };

/** The size of the piece's own frame, or of a layout's. */
export function FrameRows({ frame: { width, height }, change }: { frame: Size; change(frame: Size): Edit }): ReactNode {
  const names = Object.keys(FORMATS);
  const format = names.find((name) => FORMATS[name].width === width && FORMATS[name].height === height);
  const side = (label: string, name: keyof Size, value: number): ReactNode => (
    <NumberRow
      label={label}
      help="Of the exported film."
      range={SIDE}
      value={value}
      change={(pixels) => change({ width, height, [name]: pixels })}
    />
  );
  return (
    <>
      <Row label={t('Format')}>
        <ChoiceField
          label={t('Format')}
          value={format ?? 'Custom'}
          options={[...names, ...(format ? [] : ['Custom'])].map((name) => [name, t(name)])}
          change={(name) => change(FORMATS[name] ?? { width, height })}
        />
      </Row>
      {side('Width', 'width', width)}
      {side('Height', 'height', height)}
    </>
  );
}
