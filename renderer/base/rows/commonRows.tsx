import { PAPER_KINDS, PAPER_NAMES } from '@moyun/core';
import type { ReactNode } from 'react';
import type { FieldProps } from '../controls/field';
import { NumberField, type NumberRange } from '../controls/NumberField';
import { ToggleField } from '../controls/ToggleField';
import { WordsField } from '../controls/WordsField';
import type { Edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { Row } from './Row';

export const SEED_RANGE: NumberRange = {
  min: Number.MIN_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
  usual: [0, 100],
  unit: 'count',
};

export function paperOptions(): [(typeof PAPER_NAMES)[number], string][] {
  return PAPER_NAMES.map((name) => [name, t(PAPER_KINDS[name].label)]);
}

interface NumberRowProps extends FieldProps<number> {
  readonly help: string;
  readonly range: NumberRange;
  readonly reset?: Edit;
  readonly isLocked?: boolean;
  /** Words that stand in place of the number. */
  readonly shown?: string;
}

/** A number that is a field of the format, not a declared parameter. Takes its words in English. */
export function NumberRow({ label, help, reset, isLocked, ...field }: NumberRowProps): ReactNode {
  return (
    <Row label={t(label)} help={t(help)} reset={reset} isLocked={isLocked}>
      <NumberField label={t(label)} {...field} />
    </Row>
  );
}

interface NameRowProps {
  readonly name?: string;
  /** What it is called without one. */
  readonly fallback: string;
  change(name: string | undefined): Edit;
}

export function NameRow({ name, fallback, change }: NameRowProps): ReactNode {
  return (
    <Row label={t('Name')}>
      <WordsField label={t('Name')} value={name} placeholder={fallback} change={change} />
    </Row>
  );
}

export function NotesRow({ notes, change }: { notes?: string; change(notes: string | undefined): Edit }): ReactNode {
  return (
    <Row label={t('Notes')} help={t('For you and the storyboard. They are never in the film.')}>
      <WordsField label={t('Notes')} value={notes} multiline change={change} />
    </Row>
  );
}

/** A switch that is a field of the format. Takes its words in English. */
export function ToggleRow({ label, help, ...field }: FieldProps<boolean> & { readonly help: string }): ReactNode {
  return (
    <Row label={t(label)} help={t(help)}>
      <ToggleField label={t(label)} {...field} />
    </Row>
  );
}
