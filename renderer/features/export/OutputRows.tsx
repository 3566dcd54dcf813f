import { type StemName, STEMS } from '@moyun/core';
import { FORMATS, PASSES, QUALITIES, takesPass } from '@moyun/core/bridge';
import {
  addOutput,
  DELIVERY_LIMITS,
  type DeliveryOutput,
  FORMAT_NAMES,
  PASS_NAMES,
  QUALITY_NAMES,
  removeOutput,
  updateOutput,
} from '@moyun/core/delivery';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { type Options, Select } from '../../base/controls/Select';
import { edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useCurrentSet } from './deliveryStore';
import { changingSets } from './sets';

const SCALES = [0.25, 0.5, 1, 2];
const COLUMNS = ['File format', 'Pass', 'Quality', 'Size'];

function OutputRow({ output, row }: { output: DeliveryOutput; row: number }): ReactNode {
  const { index } = useCurrentSet();
  const { format, pass, quality, scale, stem } = output;
  const { hasPicture, hasQuality } = FORMATS[format];
  const change = (changes: Partial<DeliveryOutput>): boolean =>
    edit(changingSets((piece) => updateOutput(piece, index, row, changes)));
  const passes = PASS_NAMES.filter((name) => takesPass(format, name));
  const stems: Options<string> = [
    ['', t('Whole mix')],
    ...Object.entries(STEMS).map(([name, label]) => [name, t(label)] as const),
  ];
  const scales = [...new Set([...SCALES, scale])].sort((a, b) => a - b);
  return (
    <div className="output-row" role="group" aria-label={t('Format {number}', { number: row + 1 })}>
      <Select
        label={t('File format')}
        value={format}
        options={FORMAT_NAMES.map((name) => [name, t(FORMATS[name].label)])}
        onPick={(name) => change({ format: name })}
      />
      {hasPicture ? (
        <Select
          label={t('Pass')}
          value={pass}
          options={passes.map((name) => [name, t(PASSES[name])])}
          onPick={(name) => change({ pass: name })}
        />
      ) : (
        <Select
          label={t('Stem')}
          value={stem ?? ''}
          options={stems}
          onPick={(name) => change({ stem: (name || undefined) as StemName })}
        />
      )}
      {hasQuality ? (
        <Select
          label={t('Quality')}
          value={quality}
          options={QUALITY_NAMES.map((name) => [name, t(QUALITIES[name])])}
          onPick={(name) => change({ quality: name })}
        />
      ) : (
        <span />
      )}
      {hasPicture ? (
        <Select
          label={t('Size')}
          value={String(scale)}
          options={scales.map((each) => [String(each), `${Math.round(each * 100)} %`])}
          onPick={(each) => change({ scale: Number(each) })}
        />
      ) : (
        <span />
      )}
      <IconButton
        icon={Trash2}
        label={t('Remove this format')}
        onClick={() => edit(changingSets((piece) => removeOutput(piece, index, row)))}
      />
    </div>
  );
}

export function OutputRows(): ReactNode {
  const { index, delivery } = useCurrentSet();
  return (
    <Section label={t('Formats')}>
      <div className="output-row hint" aria-hidden>
        {COLUMNS.map((column) => (
          <span key={column}>{t(column)}</span>
        ))}
      </div>
      {delivery.outputs.map((output, row) => (
        <OutputRow key={row} output={output} row={row} />
      ))}
      <button
        className="button output-add"
        disabled={delivery.outputs.length >= DELIVERY_LIMITS.outputs}
        onClick={() => edit(changingSets((piece) => addOutput(piece, index)))}
      >
        <Plus />
        {t('Add a format')}
      </button>
    </Section>
  );
}
