import type { ReactNode } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import { ChoiceField } from '../../../base/controls/ChoiceField';
import { NumberField } from '../../../base/controls/NumberField';
import { type Edit, usePiece } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { useCurrentCurves } from './curveEditor';
import { EasePicker } from './EasePicker';
import { type KeyGroup, movingKeys } from './keyEdits';

/** The time and the value of one key, to type. */
function KeyFields({ group }: { group: KeyGroup }): ReactNode {
  const { keys, range, span, steps } = group.channel;
  const { time, value } = keys[group.indices[0]];
  const setValue = (wanted: number): Edit => movingKeys([group], 0, () => wanted);
  return (
    <>
      <NumberField
        label={t('Key time')}
        range={{ min: Math.min(span.from, time), max: Math.max(span.to, time), unit: 'seconds' }}
        value={time}
        change={(wanted) => movingKeys([group], wanted - time)}
      />
      {steps ? (
        <ChoiceField
          label={t('Key value')}
          value={String(value)}
          options={steps.map((label, index) => [String(index), label])}
          change={(index) => setValue(Number(index))}
        />
      ) : (
        <NumberField label={t('Key value')} range={range} value={value} change={setValue} />
      )}
    </>
  );
}

export function CurveBar(): ReactNode {
  const curves = useCurrentCurves(usePiece());
  const count = curves?.groups.reduce((sum, { indices }) => sum + indices.length, 0) ?? 0;
  return (
    <div className="curve-bar">
      <CommandButton id="addKey" />
      <CommandButton id="deleteKeys" />
      <div className="key-fields">
        {curves?.subject.locked ? (
          <span className="hint">{t('Locked')}</span>
        ) : count === 1 ? (
          <KeyFields group={curves!.groups[0]} />
        ) : (
          curves?.front && (
            <span className="hint">{count ? t('{count} keys', { count }) : t('Double-click to add a key')}</span>
          )
        )}
      </div>
      <EasePicker curves={curves} />
    </div>
  );
}
