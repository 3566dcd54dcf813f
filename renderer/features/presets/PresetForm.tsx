import type { Preset, PresetContent } from '@moyun/core';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { closeDialog } from '../../base/dialogs/dialogs';
import { t } from '../../base/i18n/translate';
import { PresetPicture } from './PresetPicture';

const MAX_LENGTH = 500;

/** It may reject, with a message to show. False leaves the dialog open. */
type Action = (preset: Preset) => Promise<boolean | void>;

interface Props {
  readonly content: PresetContent;
  readonly heading: Pick<Preset, 'name' | 'note'>;
  readonly remark?: string;
  readonly onSave: Action;
  readonly otherActions?: Readonly<Record<string, Action>>;
}

/** A preset's picture, name and note. What is typed stays if an action fails. */
export function PresetForm({ content, heading, remark, onSave, otherActions = {} }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Props['heading']>>({});
  const [problem, setProblem] = useState('');
  const { name, note } = { ...heading, ...typed };
  const run = (action: Action): void =>
    void action({ version: 1, ...content, name: name.trim() || heading.name, note: note.trim() }).then(
      (isDone) => isDone === false || closeDialog(),
      ({ message }: Error) => setProblem(message),
    );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(onSave);
  };
  return (
    <form className="shell-form preset-form" onSubmit={submit}>
      <PresetPicture content={content} rank={-1} />
      <label>
        {t('Name')}
        <input
          data-first-focus
          maxLength={MAX_LENGTH}
          placeholder={heading.name}
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped({ ...typed, name: target.value })}
        />
      </label>
      <label>
        {t('Note to yourself')}
        <textarea
          maxLength={MAX_LENGTH}
          placeholder={t('What it is good for')}
          value={note}
          onChange={({ target }) => setTyped({ ...typed, note: target.value })}
        />
      </label>
      {remark && <p>{remark}</p>}
      {problem && <p role="alert">{problem}</p>}
      <footer>
        {Object.entries(otherActions).map(([label, action]) => (
          <button key={label} type="button" onClick={() => run(action)}>
            {label}
          </button>
        ))}
        <button type="button" className="preset-cancel" onClick={closeDialog}>
          {t('Cancel')}
        </button>
        <button className="shell-default">{t('Save')}</button>
      </footer>
    </form>
  );
}
