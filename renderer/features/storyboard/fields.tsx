import { LIMITS } from '@moyun/core';
import { AudioLines } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import type { FieldProps } from '../../base/controls/field';
import { NumberField, type NumberRange } from '../../base/controls/NumberField';
import { WordsField, type WordsProps } from '../../base/controls/WordsField';
import { t } from '../../base/i18n/translate';

const ANY_LENGTH: NumberRange = { min: LIMITS.minSeconds, max: LIMITS.seconds, unit: 'seconds', usual: [0, 20] };

/** As tall as its words: the wrapper holds an unseen copy of them. */
export function Notes({ value = '', ...rest }: WordsProps): ReactNode {
  const mirror = ({ currentTarget, target }: SyntheticEvent<HTMLElement>): void => {
    currentTarget.dataset.words = (target as HTMLTextAreaElement).value;
  };
  return (
    <div
      className="board-notes"
      data-words={value}
      onInput={mirror}
      onBlur={({ currentTarget }) => (currentTarget.dataset.words = value)}
    >
      <WordsField multiline value={value} {...rest} />
    </div>
  );
}

export function Seconds({ range = ANY_LENGTH, ...field }: FieldProps<number> & { range?: NumberRange }): ReactNode {
  return (
    <div className="board-field">
      <span aria-hidden>{field.label}</span>
      <NumberField range={range} {...field} />
    </div>
  );
}

export function Sounds({ sounds }: { sounds: string }): ReactNode {
  return (
    <p className="board-sounds">
      <AudioLines role="img" aria-label={t('Sound')} />
      {sounds}
    </p>
  );
}
